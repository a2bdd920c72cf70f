"""The built-in data, as (x, y) pairs. Change a number and render again: the whole film follows."""

# Three points, or as many as you like.
POINTS = [(-7, -8), (4, 3), (8, 9)]

# The chapter normal_equations shows these when POINTS has only three: minutes, and the water's temperature in °C.
HEATER = [(0, 20.0), (5, 24.2), (10, 25.5), (15, 30.5), (20, 32.4), (25, 36.5), (30, 39.3)]

# The chapter curves shows these when POINTS has only three.
CURVE = [(0, 18.0), (5, 17.0), (10, 25.0), (15, 29.5), (20, 35.1), (25, 57.5), (30, 78.1)]

# The chapter beyond fits y = α e^(λx) to these three. Keep each y above zero.
GROWTH = [(0, 1.8), (1, 1.4), (2, 5.0)]
