"""Values for fuzzing: mostly near what a field might take."""

from hypothesis import strategies as st

_WORDS = ["bid", "poker", "phone", "camera", "computer", "pair", "wild", "a" * 64, "b" * 32, "Ann", "\ud800", ""]
_PLAIN = st.integers(-1, 7) | st.sampled_from([*_WORDS, None, True, 1.5, 10**30]) | st.text(max_size=4)
JUNK = st.recursive(
    _PLAIN,
    lambda inner: st.lists(inner, max_size=5) | st.dictionaries(st.sampled_from(["name", "cup", "dice", "x"]), inner),
    max_leaves=6,
)
