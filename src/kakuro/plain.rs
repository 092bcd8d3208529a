//! A slow, obviously right solver: the oracle of the tests.
