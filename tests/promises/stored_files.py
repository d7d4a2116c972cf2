"""What the library makes of a stored record or rules file."""

from president import load_rules, read_record


def record_contents(path):
    match = read_record(path)
    return {
        "rules": match.rules.to_dict(),
        "results": [[list(each.order), list(each.points)] for each in match.results],
        "is_over": match.is_over,
        "views": [match.view(player).to_json() for player in (None, match.actor)],
    }


def rules_contents(path):
    return load_rules(path).to_dict()
