"""This module prints the Markdown tables that docs/performance.md is made from."""

from statistics import median


def print_heading(*titles):
    """Print the top of a table. All but its first column hold figures, and are aligned to the right."""
    print_row(*titles)
    print("|---|" + "---:|" * (len(titles) - 1))


def print_row(*cells):
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def print_table(title, rows, decimals=2):
    """Print a table that is given as {row's name: {column's title: figure}}, and a blank line after it."""
    columns = list(next(iter(rows.values())))
    print_heading(title, *columns)
    for name, row in rows.items():
        print_row(name, *(f"{row[column]:.{decimals}f}" for column in columns))
    print(flush=True)


def median_table(tables):
    """Return a table that holds the median of each figure in several like tables."""
    medians = {}
    for name, row in tables[0].items():
        medians[name] = {column: median(table[name][column] for table in tables) for column in row}
    return medians
