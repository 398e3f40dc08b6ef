import json
import math
import shutil
import socket
import threading
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from longchart.errors import LongchartError
from longchart.llm import Request, Server, chat_format, complete, resolve, stream
from small_models import CHAT

HELLO = Request("hello", "secret", 5)
QUESTION = Request("question", "Is Paris in France? Answer Yes or No.", 1, ("Yes", "No"))


def chat_answer(**message):
    return {"choices": [{"message": message, "finish_reason": "stop"}], "usage": {"completion_tokens": 2}}


@pytest.fixture
def scripted():
    """Starts loopback servers that answer with `script(body)`: a status, a JSON body and headers."""
    servers = []

    def start(script):
        seen = []

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                seen.append(self.headers)
                status, body, headers = script(json.loads(self.rfile.read(int(self.headers["content-length"]))))
                self.send_response(status)
                for name, value in {"content-type": "application/json", "retry-after-ms": "1", **headers}.items():
                    self.send_header(name, value)
                self.end_headers()
                self.wfile.write(json.dumps(body).encode())

        servers.append(server := ThreadingHTTPServer(("127.0.0.1", 0), Handler))
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        return f"http://127.0.0.1:{server.server_port}", seen

    yield start
    for server in servers:
        server.shutdown()
        server.server_close()


def ask(folder, url, *requests, **settings):
    replies = complete(resolve(folder, server=Server(url, "served", **settings)), requests)
    return sorted(replies, key=lambda reply: reply.id)


@pytest.fixture
def no_sockets(monkeypatch):
    for name in ("socket", "getaddrinfo"):
        monkeypatch.setattr(socket, name, lambda *_, **__: pytest.fail("the network was touched"))


@pytest.mark.parametrize(
    "url",
    [
        "https://llm.invalid/v1",
        "http://192.0.2.1/v1",
        "http://localhost.llm.invalid/v1",
        "http://127.0.0.1.llm.invalid/v1",
        "http://127.0.0.1@llm.invalid/v1",
        "http://sub.team.invalid/v1",
        "http://[2001:db8::1]/v1",
        "localhost:8000",
        "",
    ],
)
def test_other_hosts_are_refused(no_sockets, url):
    with pytest.raises(LongchartError, match=r"allowed_hosts|must look like"):
        Server(url, allowed_hosts=("team.invalid",))


@pytest.mark.parametrize("url", ["http://localhost:1/v1", "http://127.0.0.2", "http://[::1]:1", "https://TEAM.invalid"])
def test_loopback_and_listed_hosts_are_accepted(no_sockets, url):
    assert Server(url, allowed_hosts=("Team.invalid",)).url == url


def test_the_environment_neither_diverts_a_request_nor_adds_to_it(llama, scripted, monkeypatch):
    url, seen = scripted(lambda _: (200, chat_answer(content="Hi"), {}))
    other, diverted = scripted(lambda _: (200, chat_answer(content="Diverted"), {}))
    for name in ("HTTP_PROXY", "http_proxy", "ALL_PROXY", "all_proxy", "OPENAI_BASE_URL"):
        monkeypatch.setenv(name, other)
    for name in ("NO_PROXY", "no_proxy"):
        monkeypatch.setenv(name, "")
    for name in ("API_KEY", "ADMIN_KEY", "ORG_ID", "PROJECT_ID"):
        monkeypatch.setenv(f"OPENAI_{name}", "foreign")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "Authorization: foreign\nHost: foreign\nX-Key: foreign")
    monkeypatch.setenv("LONGCHART_API_KEY", "ours")
    assert ask(llama, url, HELLO)[0].text == "Hi"
    assert not diverted
    assert seen[0]["authorization"] == "Bearer ours" and "foreign" not in str(seen[0])


def test_redirects_are_not_followed(llama, scripted):
    other, diverted = scripted(lambda _: (200, chat_answer(content="Diverted"), {}))
    url, _ = scripted(lambda _: (307, {}, {"location": other}))
    with pytest.raises(LongchartError, match="status 307"):
        ask(llama, url, HELLO)
    assert not diverted


def test_an_unreachable_server_is_an_error(llama):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        with pytest.raises(LongchartError, match="cannot be reached"):
            ask(llama, f"http://127.0.0.1:{deaf.getsockname()[1]}", HELLO, retries=0)


def test_failures_are_retried_and_stay_with_their_request(llama, scripted):
    statuses = {"flaky": [503, 200], "secret": [400], "odd": [200]}

    def script(body):
        message = body["messages"][0]["content"]
        answer = chat_answer(content="Hi", reasoning_content="Hm") if message == "flaky" else {"error": message}
        return statuses[message].pop(0), answer, {}

    flaky, odd, refused = ask(llama, scripted(script)[0], *(Request(each, each, 5) for each in statuses))
    assert (flaky.text, flaky.thinking, flaky.finished, flaky.error) == ("Hi", "Hm", True, None)
    assert "OpenAI format" in odd.error
    assert "400" in refused.error and "secret" not in refused.error


def test_a_slow_answer_times_out(llama):
    with socket.create_server(("127.0.0.1", 0)) as mute:
        [reply] = ask(llama, f"http://127.0.0.1:{mute.getsockname()[1]}", HELLO, retries=0, timeout=0.2)
    assert "in time" in reply.error


@pytest.mark.parametrize(
    ("message", "thinking"),
    [({"content": "Hm</think>Hi"}, "Hm"), ({"content": "Hi", "reasoning": "Hm"}, "Hm"), ({"content": "Hi"}, None)],
)
def test_thinking_is_kept_apart_however_it_is_sent(tiny, scripted, message, thinking, caplog):
    caplog.set_level("DEBUG", "openai")
    url, _ = scripted(lambda _: (200, chat_answer(**message), {}))
    [reply] = ask(tiny(template="{{ messages[0].content }}<think>"), url, HELLO)
    assert (reply.thinking, reply.text) == (thinking, "Hi")
    assert caplog.text and HELLO.message not in caplog.text


def test_a_reasoning_model_is_asked_with_its_thinking_closed(tiny, scripted):
    def script(body):
        assert body["prompt"].endswith("</think>\n\n")
        top = {"Yes": math.log(0.2), " yes": math.log(0.1), "No": math.log(0.1), "Not": math.log(0.6)}
        return 200, {"choices": [{"logprobs": {"top_logprobs": [top]}}]}, {}

    folder = tiny(template="{{ messages[0].content }}<think>")
    asked, unseen = ask(folder, scripted(script)[0], QUESTION, Request("unseen", "?", 1, ("A", "B")))
    assert asked.probabilities == pytest.approx((0.75, 0.25))
    assert "No option" in unseen.error


@pytest.mark.skipif(not shutil.which("llama-server"), reason="llama-server (llama.cpp) is not on PATH")
def test_llama_cpp_agrees_with_the_local_model(tmp_path, monkeypatch):
    from benchmarks import llama_cpp

    local = resolve(CHAT, "float32")
    capital = Request("capital", "What is the capital of France?", 7)
    requests = [capital, Request("greeting", "Hi", 30), QUESTION]
    expected = {reply.id: reply for reply in complete(local, requests)}
    with llama_cpp.serve(llama_cpp.convert(local.checkpoint.folder(), tmp_path / "model.gguf"), 2, 256) as url:
        model = resolve(CHAT, server=Server(url))
        replies = {reply.id: reply for reply in complete(model, [*requests, Request("long", "secret " * 400, 5)])}
        assert "".join(stream(model, capital)) == "The capital of France is Paris."
        monkeypatch.setattr(chat_format(model), "reasons", True)
        [after_thinking] = complete(model, [replace(QUESTION, options=("Yes", "No", "The", "Paris"))])
    assert sum(after_thinking.probabilities) == pytest.approx(1)
    assert "400" in replies.pop("long").error
    for id, reply in replies.items():
        assert reply == replace(expected[id], probabilities=reply.probabilities)
        assert reply.probabilities == pytest.approx(expected[id].probabilities, abs=0.1)
