import pytest

from tiny_models import save_tiny_model


@pytest.fixture(scope="session")
def tiny(tmp_path_factory):
    return lambda kind="llama", *rest, **settings: save_tiny_model(
        tmp_path_factory.mktemp(kind), kind, *rest, **settings
    )


@pytest.fixture(scope="session")
def llama(tiny):
    return tiny()
