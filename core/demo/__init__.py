"""A made-up study to try the product on."""
