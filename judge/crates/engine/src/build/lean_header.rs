//! Writes a `<bits/stdc++.h>` that includes only what a helper's source names. The real one takes three times
//! as long to read. If a header is missing after all, the helper does not compile, and is built the usual way.

use std::collections::HashSet;

/// These declare overloads such as `abs`, without which a source could compile and yet compute something else.
const ALWAYS: &str = "algorithm cassert cctype cfloat climits cmath cstdint cstdio cstdlib cstring ctime limits string utility vector";

/// Each other header, with the words that call for it besides its own name.
const BY_WORDS: [(&str, &str); 29] = [
    ("array", ""),
    ("bitset", ""),
    ("charconv", "from_chars to_chars"),
    ("chrono", ""),
    ("cinttypes", "PRId64 PRIu64 SCNd64 SCNu64"),
    ("complex", "arg conj imag norm polar proj real"),
    ("cstdarg", "va_list"),
    ("deque", ""),
    ("forward_list", ""),
    ("fstream", "ifstream ofstream"),
    ("functional", "bind cref function hash invoke ref"),
    ("iomanip", "quoted setbase setfill setiosflags setprecision setw"),
    ("iostream", "cerr cin clog cout endl ios ios_base istream ostream"),
    ("iterator", "istream_iterator ostream_iterator"),
    ("list", ""),
    ("map", "multimap"),
    ("memory", "make_shared make_unique shared_ptr unique_ptr"),
    (
        "numeric",
        "accumulate adjacent_difference exclusive_scan gcd inclusive_scan inner_product iota lcm partial_sum reduce",
    ),
    ("optional", "nullopt"),
    ("queue", "priority_queue"),
    ("random", "default_random_engine minstd_rand mt19937 mt19937_64 random_device uniform_int_distribution"),
    ("regex", ""),
    ("set", "multiset"),
    ("sstream", "istringstream ostringstream stringstream"),
    ("stack", ""),
    ("stdexcept", "invalid_argument logic_error out_of_range overflow_error runtime_error"),
    ("tuple", "apply make_tuple tie"),
    ("unordered_map", "unordered_multimap"),
    ("unordered_set", "unordered_multiset"),
];

/// The text of the header for these sources. A word in a comment counts too, which only costs time.
pub(super) fn for_sources(sources: &str) -> String {
    let used: HashSet<&str> =
        sources.split(|letter: char| !letter.is_alphanumeric() && letter != '_').collect();
    let mut headers = Vec::from_iter(ALWAYS.split(' '));
    for (header, words) in BY_WORDS {
        if used.contains(header) || words.split_whitespace().any(|word| used.contains(word)) {
            headers.push(header);
        }
    }
    headers.iter().map(|header| format!("#include <{header}>\n")).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_header_is_included_for_a_whole_word() {
        let header = for_sources("priority_queue<int> my_map; std::set<int> a; cin >> n;");
        let added = header.strip_prefix(&for_sources("")).unwrap();
        assert_eq!(added, "#include <iostream>\n#include <queue>\n#include <set>\n");
    }
}
