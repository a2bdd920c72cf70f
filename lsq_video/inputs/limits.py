"""The sizes past which input is refused."""

MAX_ROWS = 100_000
MAX_BYTES = 50 * 2**20
MAX_CELLS = 8_000_000  # of a workbook
MAX_DEGREE = 10
MAX_DIGITS = 40
MAX_POWER = 50  # a number other than zero lies between 1e-50 and 1e50 in size
MAX_LABEL = 200

# Titles, notes and blank lines come on top of the rows of data.
MAX_LINES = 4 * MAX_ROWS

TOO_MANY_ROWS = f"more than {MAX_ROWS:,} rows, which is the limit. Use a sample of them."
TOO_MANY_BYTES = f"larger than {MAX_BYTES >> 20} MB, which is the limit. Keep only the columns of x and y."
TOO_MANY_CELLS = (
    f"the values span more than {MAX_CELLS:,} cells, which is the limit. Delete stray cells far from the table."
)
