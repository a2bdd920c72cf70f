"""The film. Each chapter is the module of its id, holding the scene of the same name in CamelCase."""

CHAPTERS = ("three_points", "data_space", "sweep", "plane", "correlation", "normal_equations", "curves", "beyond")


def class_name(chapter_id: str) -> str:
    return chapter_id.title().replace("_", "")
