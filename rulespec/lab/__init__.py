"""Many bot matches go in, and figures on balance come out."""
