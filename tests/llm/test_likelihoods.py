import math

import pytest

from planvet.llm.likelihoods import likelihoods_of


def test_a_value_has_the_product_of_its_own_tokens():
    tokens = [('{"Is it', 0.1), (' hot?":', 0.1), (' "n', 0.5), ("o", 0.8), ('",', 0.5), (' "a": "', 0.1), ('x"}', 0.3)]
    found = likelihoods_of([(text, math.log(chance)) for text, chance in tokens])
    assert found == {"Is it hot?": pytest.approx((0.2,)), "a": pytest.approx((0.3,))}
