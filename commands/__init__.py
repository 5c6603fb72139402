"""The subcommands of `conflation-qa`: options in, one call to `core`, text out."""
