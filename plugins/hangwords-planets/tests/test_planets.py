from hangwords.testing import check_plugin


def test_there_are_eight_planets_and_each_has_a_clue():
    planets = check_plugin("planets")["planets"]
    assert len(planets) == 8
    assert all(planet.hint for planet in planets)
