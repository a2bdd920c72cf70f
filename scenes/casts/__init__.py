"""What each chapter has on its stage, built once from the data. The chapter beside this folder says what happens."""
