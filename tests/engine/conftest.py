import pytest

from tests.engine.games import SUBJECTS


@pytest.fixture(params=SUBJECTS, ids=lambda subject: subject.key)
def subject(request):
    return request.param
