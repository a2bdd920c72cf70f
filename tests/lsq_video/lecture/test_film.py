import json


def test_the_manifest_counts_frames_from_the_start_of_the_film(film):
    manifest = json.loads(json.dumps(film.manifest()))
    assert (manifest["format"], manifest["frames"], manifest["fit"]) == (1, 60, film.fit)
    plane = manifest["chapters"][1]
    assert (plane["file"], plane["start_frame"], plane["frames"]) == ("chapters/04-plane.mp4", 30, 30)
    assert [(beat["id"], beat["start_frame"]) for beat in plane["beats"]] == [("floor", 30), ("touch", 45)]
    assert plane["beats"][1]["text"] == "It touches."
