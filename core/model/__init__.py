"""What a study is made of: places, runs, verdicts and their reading, strata and draws."""
