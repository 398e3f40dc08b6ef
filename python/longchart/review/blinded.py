"""The pages of a blinded review. They know pairs by number and outputs as A and B."""

from flask import abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from longchart.keys import key
from longchart.parts import Parts
from longchart.review.answers import COMMENT, Answers
from longchart.review.pairs import read_pairs
from longchart.review.sample import Sample
from longchart.review.site import Site
from longchart.warehouse import Warehouse, rows

SCALE = {1: "Strongly disagree", 2: "Disagree", 3: "Neutral", 4: "Agree", 5: "Strongly agree"}
LONGEST_NAME = 60


def review_site(warehouse: Warehouse, sample: Sample) -> Site:
    with warehouse.read() as con:
        criteria = rows(con, "from seeds.review_criteria order by position")
        pairs = dict(enumerate(read_pairs(con, sample.pairs), start=1))
        answers = Answers(con, Parts(warehouse), sample)
    questions = {f"{side}-{row['criterion']}" for row in criteria for side in "ab"}
    site = Site(answers.deliver)
    app = site.app
    app.jinja_env.globals.update(
        criteria=criteria,
        scale=SCALE,
        n_pairs=len(pairs),
        n_questions=len(questions),
        longest_name=LONGEST_NAME,
        # Keeps a browser's unsent answers apart from another review's. The name itself might give a system away.
        review_key=key(sample.name, sample.pairs),
    )

    def progress(rater: str) -> dict[int, int]:
        return {pair_no: len(questions.intersection(answers.of(rater, pair_no))) for pair_no in pairs}

    @app.get("/")
    def welcome() -> str:
        return render_template("welcome.html")

    @app.get("/resume")
    def resume() -> ResponseReturnValue:
        rater = _rater()
        for pair_no, answered in progress(rater).items():
            if answered < len(questions):
                return redirect(url_for("pair", pair_no=pair_no, rater=rater))
        return redirect(url_for("summary", rater=rater))

    @app.get("/summary")
    def summary() -> str:
        return render_template("summary.html", rater=_rater(), progress=progress(_rater()))

    @app.get("/pair/<int:pair_no>")
    def pair(pair_no: int) -> str:
        rater = _rater()
        shown = pairs.get(pair_no) or abort(404)
        return render_template("pair.html", rater=rater, pair_no=pair_no, pair=shown, given=answers.of(rater, pair_no))

    @app.post("/answers")
    def save() -> ResponseReturnValue:
        match request.get_json():
            case {"pair": int(pair_no), "question": str(question), "answer": answer} if pair_no in pairs:
                is_rating = question in questions and type(answer) is int and answer in SCALE
                if is_rating or (question == COMMENT and isinstance(answer, str)):
                    answers.save(_rater(), int(pair_no), question, answer)
                    return "", 204
        return "That is not an answer to a question of this review.", 400

    return site


def _rater() -> str:
    """Case and spacing do not count, so that a rater who returns finds their answers."""
    name = " ".join(request.args.get("rater", "").lower().split())
    if not 0 < len(name) <= LONGEST_NAME:
        abort(400, f"Enter your name or initials, in at most {LONGEST_NAME} characters.")
    return name
