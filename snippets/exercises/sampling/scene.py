from snippets.scenes.shimmer.banks import Banks


class Bench(Banks):
    description = (
        "A river scrolls by, drawn from your rows, with the sampled points dotted and one "
        "bend magnified."
    )
    opens_beside = None
