import json
import os
import re
import signal
import subprocess
import sys
from urllib.request import Request, urlopen

import pytest

from longchart import LongchartError
from longchart.review import open_sample, review_site
from warehouses import one

ANSWER = {"pair": 1, "question": "a-accuracy", "answer": 4}


@pytest.fixture
def site(warehouse):
    return review_site(warehouse, open_sample(warehouse, pairs=2, name="direct-or-rag"))


def call(site, path, rater="r1", **options):
    options.setdefault("query_string", {"token": site.token, "rater": rater})
    return site.app.test_client().open(path, method="POST" if "json" in options else "GET", **options)


def test_only_local_requests_with_the_token_are_answered(site, warehouse):
    refused = [
        {"query_string": {"rater": "r1"}},
        {"query_string": {"rater": "r1", "token": "é"}},
        {"headers": {"Host": "localhost.example"}},
        {"headers": {"Origin": "http://localhost:1"}},
        {"headers": {"Origin": "null"}},
    ]
    for path, body in [("/pair/1", {}), ("/static/base.css", {}), ("/answers", {"json": ANSWER})]:
        for options in refused:
            response = call(site, path, **body, **options)
            assert response.status_code == 403
            assert site.token not in response.text
    site.deliver(0)
    assert one(warehouse, "select count(*) from results.ratings") == 0
    response = call(site, "/pair/1", headers={"Origin": "http://localhost"})
    assert response.status_code == 200
    assert response.headers["Content-Security-Policy"].startswith("default-src 'none'")
    assert response.headers["Cache-Control"] == "no-store"


def test_no_page_gives_a_system_away(site, warehouse):
    systems = warehouse.sql("from marts.configurations")
    secrets = {"direct-or-rag", "smollm2", *(row["configuration_id"] for row in systems)}
    secrets |= {row["output_id"] for row in warehouse.sql("from marts.outputs")}
    secrets |= {row["input_id"] for row in warehouse.sql("from marts.case_results")}
    for path in ("/", "/pair/1", "/pair/2", "/summary"):
        text = call(site, path).text.replace(site.token, "")
        assert not [secret for secret in secrets if secret in text]
        assert not re.search(r"\b(rag|direct)\b", text)
    assert call(site, f"/work/{systems[0]['configuration_id']}").status_code == 404


def test_what_is_not_an_answer_is_refused(site, warehouse):
    wrong = [{"answer": 6}, {"answer": "4"}, {"answer": True}, {"pair": 0}, {"pair": 3}, {"question": "c-accuracy"}]
    for body in [*(ANSWER | change for change in wrong), ANSWER | {"question": "comment"}, []]:
        assert call(site, "/answers", json=body).status_code == 400
    assert call(site, "/answers", rater="  ", json=ANSWER).status_code == 400
    site.deliver(0)
    assert one(warehouse, "select count(*) from results.ratings") == 0


def test_raters_see_only_their_own_answers(site):
    call(site, "/answers", rater="R1 ", json=ANSWER)
    call(site, "/answers", rater="r1", json={"pair": 1, "question": "comment", "answer": "my own view"})
    own, other = call(site, "/pair/1", "r1").text, call(site, "/pair/1", "r2").text
    assert (own.count(" checked>"), "my own view" in own) == (1, True)
    assert (other.count(" checked>"), "my own view" in other) == (0, False)


def test_rating_goes_on_while_the_warehouse_is_taken(site, warehouse):
    with warehouse.read():
        assert call(site, "/answers", json=ANSWER).status_code == 204
        assert not site.deliver(0)
        restarted = review_site(warehouse, open_sample(warehouse, name="direct-or-rag"))
    with warehouse.write():
        assert call(restarted, "/pair/1").text.count(" checked>") == 1
    assert restarted.deliver(0)
    assert one(warehouse, "select rating from marts.ratings") == 4


def test_a_record_that_is_gone_is_said_to_be(site, warehouse):
    assert "no longer holds" not in call(site, "/pair/1").text
    with warehouse.write() as con:
        con.execute("update intermediate.int_inputs set input_id = 'new' || input_id")
    restarted = review_site(warehouse, open_sample(warehouse, name="direct-or-rag"))
    assert "no longer holds" in call(restarted, "/pair/1").text


def test_a_taken_port_is_explained(site):
    with site.serving() as url, pytest.raises(LongchartError, match="Choose another"):
        site.serving(int(re.search(r":(\d+)/", url)[1])).__enter__()


def test_the_command_logs_nothing_and_delivers_when_stopped(warehouse):
    command = [sys.executable, "-m", "longchart", "review", "--port", "0"]
    environment = os.environ | {"LONGCHART_WAREHOUSE": str(warehouse.path)}
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as run:
        try:
            url = next(line for line in run.stdout if line.startswith("Open ")).split()[1]
            assert url.startswith("http://127.0.0.1:")
            address = url.replace("/?", "/answers?rater=r1&")
            urlopen(Request(address, json.dumps(ANSWER).encode(), {"Content-Type": "application/json"})).close()
        finally:
            run.send_signal(signal.SIGTERM)
        assert (run.stdout.read(), run.stderr.read(), run.wait()) == ("Ctrl-C stops it.\n", "", 0)
    assert one(warehouse, "select rating from marts.ratings") == 4
