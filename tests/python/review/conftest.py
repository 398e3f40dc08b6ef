import pytest

from warehouses import copy_of


@pytest.fixture
def warehouse(studied, tmp_path):
    return copy_of(studied, tmp_path)


@pytest.fixture
def page(chromium):
    """A laptop's browser tab. A script error or a breach of the content policy fails the test."""
    faults = []
    with chromium.new_context(viewport={"width": 1366, "height": 768}) as context:
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda message: "Content Security" in message.text and faults.append(message.text))
        yield page
    assert not faults
