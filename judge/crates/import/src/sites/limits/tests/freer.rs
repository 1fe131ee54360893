//! Tests of the readings that are not tied to a grammar.

use super::*;

const NUMS: &str = "1 <= nums.length <= 100\n1 <= nums[i] <= 1000";
const GRID: &str = "n == grid.length == grid[i].length\n1 <= n <= 30\ngrid[i][j] is 0 or 1.";
const WORD: &str = "1 <= s.length <= 100\ns consists of lowercase English letters, '(' and ')'.";

#[test]
fn a_claim_that_needs_a_condition_gets_one() {
    for (bounds, input, claim, line) in [
        (GRID, "grid = [[0,1],[1,0]]", "grid[a][b] == grid[b][a]", "require grid[i][j] = grid[j][i]"),
        (GRID, "grid = [[0,1],[0,0]]", "grid[i][i] == 0", "require grid[i][i] = 0"),
        (
            GRID,
            "grid = [[0,1],[0,0]]",
            "For all i, j that i != j, grid[i][j] != grid[j][i].",
            "require if i != j then grid[i][j] != grid[j][i]",
        ),
        (GRID, "grid = [[0,1],[0,0]]", "grid[1][0] is not a rock.", "require grid[1][0] = 0"),
        (
            GRID,
            "grid = [[0,1],[1,1]]",
            "The rows and columns of grid are sorted.",
            "require grid is sorted in each column",
        ),
        (NUMS, "nums = [5,7,1]", "nums is sorted and possibly rotated.", "require nums is rotated"),
        (NUMS, "nums = [5,7,2]", "Each nums[i] is prime.", "require nums[i] is prime"),
        (NUMS, "nums = [5,7,5]", "Every value appears once or twice.", "require count(nums, nums[i]) ≤ 2"),
        (
            NUMS,
            "nums = [5,8,5]",
            "There is at least one even number in nums.",
            "require count(nums[i] % 2 = 0) ≥ 1",
        ),
        (
            NUMS,
            "nums = [5,2,5]",
            "There is at least one i such that nums[i] < 3.",
            "require count(nums[i] < 3) ≥ 1",
        ),
        (WORD, "s = \"(a)()\"", "The parentheses in s are balanced.", "require s is balanced"),
        (WORD, "s = \"(a)()\"", "s contains an even number of '('.", "count(s, \"(\") % 2 = 0"),
        (WORD, "s = \"(a)()\"", "s[1] is a lowercase letter.", "require \"a\" ≤ s[1] ≤ \"z\""),
        ("1 <= n <= 12", "n = 3, k = 4", "1 <= k <= n!", "require k ≤ factorial(n)"),
    ] {
        assert_has(&english("Solve it.", &format!("{bounds}\n{claim}"), input), &[line]);
    }
}

#[test]
fn a_claim_that_says_more_than_its_topic_stays_unread() {
    for claim in [
        "nums is rotated by a prime amount.",
        "There is only one optimal split.",
        "The sum of each pair is unique.",
        "It is guaranteed that an answer exists.",
        "The answer is unique and fits in a 32-bit integer.",
        "1 <= k <= ways(nums), where ways denotes the number of splits.",
    ] {
        let limits = english("Solve it.", &format!("{NUMS}\n1 <= k <= 99\n{claim}"), "nums = [5,7,2], k = 1");
        assert_eq!(limits.unread.len(), 1, "{claim}");
    }
}

#[test]
fn a_bound_on_the_answer_keeps_generated_inputs_small() {
    let small = "generate only len(nums) ≤ 8; nums[i] ≤ 9";
    for promise in
        ["The answer is guaranteed to fit in a 32-bit integer.", "The result will not exceed 2 * 10^9."]
    {
        assert_has(&english("Solve it.", &format!("{NUMS}\n{promise}"), "nums = [500,700]"), &[small]);
    }
    let warning =
        english("Solve it.", &format!("{NUMS}\nThe answer may not fit in a 32-bit integer."), "nums = [5]");
    assert!(warning.constraints.iter().all(|line| !line.contains("generate only")));
    let limits = korean(OVENS, &format!("{OVEN_LIMITS}\n정답은 항상 int 범위 안에 있습니다."), OVEN_EXAMPLES);
    assert_has(&limits, &["generate only n ≤ 9; len(times) ≤ 8; times[i] ≤ 9"]);
}

#[test]
fn a_thing_is_each_code_that_the_examples_allow() {
    let task = "In grid, 1 marks a lamp.";
    let limits =
        english(task, &format!("{GRID}\nThere are at least two lamps in the grid."), "grid = [[1,1],[0,1]]");
    assert_has(&limits, &["count(grid, 1) ≥ 2"]);
    let limits = korean(
        "지도를 담은 문자열 배열 town이 매개변수로 주어집니다.",
        "2 ≤ town의 길이 ≤ 9\n2 ≤ town[i]의 길이 ≤ 9\ntown[i]는 \"H\", \"S\", \".\"으로만 이루어져 있습니다.\n집과 학교는 한 개씩만 있습니다.",
        "town|result\n[\"H.\", \".S\"]|2",
    );
    assert_has(&limits, &["count(town, \"H\") = 1", "count(town, \"S\") = 1"]);
}

#[test]
fn times_get_their_form_and_order_from_the_examples() {
    let limits = korean(
        "수업이 담긴 2차원 배열 lessons가 매개변수로 주어집니다.",
        "1 ≤ lessons의 길이 ≤ 9\n시각은 \"08:00\"부터 \"18:30\"까지 주어집니다.\n시작 시각은 항상 끝나는 시각보다 빠릅니다.",
        "lessons|result\n[[\"09:00\", \"10:15\"]]|75",
    );
    assert_has(
        &limits,
        &[
            "lessons[i][1] has the form \"HH:MM\"",
            "\"08:00\" ≤ lessons[i][0] ≤ \"18:30\"",
            "lessons[i][0] < lessons[i][1]",
        ],
    );
}

#[test]
fn a_claim_of_an_unknown_subject_is_made_of_each_part_that_could_be_meant() {
    let limits =
        english("Solve it.", "a.length == b.length == 2\n-50 <= x, y <= 50", "a = [1,2], b = [3,-4]");
    assert_has(&limits, &["-50 ≤ a[i] ≤ 50", "-50 ≤ b[i] ≤ 50"]);
    let bounds = "1 <= jobs.length <= 9\njobs[i].length == 2\n1 <= jobs[i][j] <= 99";
    let limits = english(
        "Solve it.",
        &format!("{bounds}\nThe start point of each job is unique."),
        "jobs = [[1,5],[2,5],[4,9]]",
    );
    assert_has(&limits, &["jobs[i][0] is distinct"]);
}

#[test]
fn nouns_on_both_sides_are_compared() {
    let limits = korean(
        "상자의 무게가 담긴 배열 boxes와 트럭의 적재량 load가 매개변수로 주어집니다.",
        "1 ≤ boxes의 길이 ≤ 9\n1 ≤ boxes의 원소 ≤ 50\n1 ≤ load ≤ 99\n트럭의 적재량은 항상 상자 무게의 최댓값보다 크게 주어지므로 못 싣는 경우는 없습니다.",
        "boxes|load|result\n[3, 8]|10|2",
    );
    assert_has(&limits, &["load > boxes[i]"]);
}

#[test]
fn korean_cases_and_denied_formulas_are_read() {
    let (task, examples) = ("표 t와 정수 x가 주어집니다.", "t|x|result\n[[0, 1], [1, 0]]|2|1");
    let bounds = "1 ≤ t의 길이 = t[i]의 길이 ≤ 9\n0 ≤ t[i][j] ≤ 9\n0 ≤ x ≤ 9";
    for (claim, line) in [
        ("t[i][i]는 항상 0입니다.", "require t[i][i] = 0"),
        ("t[i][j]는 길이 이어진 경우 1, 끊어진 경우 0입니다.", "t[i][j] in {1, 0}"),
        (
            "(t[i][0], t[i][1]) = (x, x)인 입력은 주어지지 않습니다.",
            "require count([t[i][0], t[i][1]] = [x, x]) = 0",
        ),
    ] {
        assert_has(&korean(task, &format!("{bounds}\n{claim}"), examples), &[line]);
    }
}

#[test]
fn equations_with_a_comma_between_them_name_their_own_columns() {
    let limits =
        "1 <= q.length <= 9\nq[i].length == 2\nli == q[i][0], ri == q[i][1]\n0 <= li < ri <= 50\nri < li+1";
    let limits = english("Solve it.", limits, "q = [[1,2],[4,9]]");
    assert_has(&limits, &["0 ≤ q[i][0] < q[i][1] ≤ 50", "q[i][1] < q[i+1][0]"]);
}

#[test]
fn an_interval_is_guessed_to_start_before_it_ends_unless_the_limits_say_how() {
    let (task, input) = ("Merge the intervals.", "spans = [[1,3],[2,9]]");
    let bounds = "1 <= spans.length <= 9\nspans[i].length == 2";
    assert_has(
        &english(task, &format!("{bounds}\n0 <= spans[i][j] <= 99"), input),
        &["spans[i][0] < spans[i][1]"],
    );
    let stated = english(task, &format!("{bounds}\n0 <= spans[i][0] <= spans[i][1] <= 99"), input);
    assert!(stated.constraints.iter().all(|line| !line.contains("guessed")), "{:?}", stated.constraints);
}

#[test]
fn a_lost_subscript_is_not_read_as_a_sum() {
    let bounds = "1 <= cars.length <= 9\ncars[i] = [ati, speedi]\n1 <= ati, speedi <= 99";
    for claim in ["ati < ati+1", "ati-1 < ati"] {
        let limits = english("Solve it.", &format!("{bounds}\n{claim}"), "cars = [[1,5],[4,2]]");
        let has_order = |line: &String| {
            line.starts_with("cars[i][0] < cars[i+1][0]") || line.starts_with("cars[i][0] is increasing")
        };
        assert!(
            limits.unread.is_empty() && limits.constraints.iter().any(has_order),
            "{:?}",
            limits.constraints
        );
    }
}

#[test]
fn what_only_the_story_or_the_examples_tell_is_not_lost() {
    let odd = "You are given words. All the strings in words are alike, except one.";
    let bounds = "3 <= words.length <= 9\n1 <= words[i].length <= 9";
    assert_eq!(english(odd, bounds, "words = [\"aa\",\"aa\",\"b\"]").unread.len(), 1);

    let halls = "1 <= n <= 9\n1 <= halls.length <= 9\nhalls[i].length == 2\n1 <= halls[i][j] <= n\nThere are no duplicate halls.";
    for story in ["A hall leads from one room to another and vice versa.", "복도는 무방향입니다."] {
        let limits = english(story, halls, "n = 3, halls = [[1,2],[3,2]]");
        assert_has(&limits, &["(halls[i][0], halls[i][1]) is a simple graph on n"]);
    }

    let drinks =
        korean("주문 cups가 주어집니다.", "1 ≤ cups의 길이 ≤ 9", "cups|result\n[\"tea\", \"milk\"]|2");
    assert_has(&drinks, &["generate only cups[i] in {\"milk\", \"tea\"}"]);

    let bounds = "2 ≤ town의 길이 = town[i]의 길이 ≤ 9";
    let town =
        korean("지도 town이 주어집니다.", bounds, "town|result\n[\"SO\", \"OO\"]|2\n[\"OO\", \"SO\"]|1");
    assert_has(&town, &["count(town, \"S\") = 1"]);
}

#[test]
fn a_definition_does_not_limit_the_input() {
    let task =
        "An array nums is tidy if both of these hold:\nAll elements in nums are unique.\nReturn the cost.";
    let limits = english(task, NUMS, "nums = [4,2,5]");
    assert!(limits.constraints.iter().all(|line| !line.contains("distinct")), "{:?}", limits.constraints);
}

#[test]
fn things_that_differ_do_so_in_their_own_column_and_across_arrays() {
    let text =
        "\n1 ≤ pets의 길이 ≤ 9\n모든 문자열은 길이가 1 이상 9 이하이며 알파벳 소문자로만 이루어져 있습니다.";
    let pets = korean(
        "동물의 이름과 종류가 담긴 2차원 배열 pets가 주어집니다.",
        &format!("같은 이름을 가진 동물은 존재하지 않습니다.{text}"),
        "pets|result\n[[\"bo\", \"cat\"], [\"al\", \"cat\"], [\"cy\", \"dog\"]]|2",
    );
    assert_has(&pets, &["pets[i][0] is distinct"]);
    let bounds =
        "1 ≤ a의 길이, b의 길이 ≤ 9\n1 ≤ a의 원소, b의 원소 ≤ 99\na와 b에는 서로 다른 수만 존재합니다.";
    assert_has(&korean("배열 a, b가 주어집니다.", bounds, "a|b|result\n[1, 2]|[3]|2"), &["b not in a"]);
}

#[test]
fn a_bound_that_spares_the_first_item_is_not_widened_for_the_others() {
    let limits = english(
        "Solve it.",
        "2 <= wait.length <= 9\nwait[0] == 0\n1 <= wait[i] <= 50 for i > 0",
        "wait = [0,4]",
    );
    assert_has(&limits, &["require if i > 0 then 1 ≤ wait[i] ≤ 50"]);
}

#[test]
fn the_length_of_a_field_without_a_limit_gets_a_bound_as_its_nearest_form() {
    let limits = "1 ≤ ops의 길이 ≤ 9\nops[i] has the form \"{verb} {item}\"";
    let limits = korean("배열 ops가 주어집니다.", limits, "ops|result\n[\"put ab\"]|1");
    let of_length = limits.unread.iter().find(|unread| unread.line.contains("`len(verb)`")).unwrap();
    assert!(of_length.nearest.contains("≤ len(verb) ≤"), "{}", of_length.nearest);
}

#[test]
fn no_form_is_offered_for_a_count_of_members_or_for_one_unknown_value() {
    let limits = korean(
        "글자가 담긴 배열 keys와 단어가 담긴 배열 book이 주어집니다.",
        "keys의 원소로 만들 수 있는 단어는 book에 두 개 이상 존재하지 않습니다.",
        "keys|book|result\n[\"a\", \"b\"]|[\"ab\"]|1",
    );
    assert!(limits.unread[0].nearest.starts_with("none"), "{:?}", unread(&limits));
    let limits = korean(
        "정수 3개가 담긴 리스트 cut과 문자열 s가 주어집니다. cut에 담긴 정수를 차례대로 a, b, c라고 할 때, s를 자릅니다.",
        "cut의 길이 = 3\n1 ≤ c ≤ 4",
        "cut|s|result\n[0, 7, 2]|\"abcdefgh\"|1",
    );
    assert!(limits.unread[0].nearest.starts_with("none"), "{:?}", unread(&limits));
}

fn tried(limits: &Limits) -> Vec<&str> {
    let lines = limits.constraints.iter().filter_map(|line| line.split("  # ").next());
    lines.filter(|line| line.starts_with("try ")).collect()
}

#[test]
fn the_numbers_that_a_story_compares_with_are_tried() {
    let shop = |task: &str| {
        korean(&format!("{task} 금액 cost가 주어집니다."), "10 ≤ cost ≤ 900,000", "cost|result\n500|1")
    };
    assert_eq!(
        tried(&shop("3만 원 이상이면 배송비 2500원을 빼고, 70000보다 크면 선물을 줍니다.")),
        ["try cost near 30000, 70000"]
    );
    for idle in ["100만 원 이상이면 공짜입니다.", "예를 들어 400원 이상입니다.", "배송비는 2500원입니다."]
    {
        assert_eq!(tried(&shop(idle)), [""; 0], "{idle}");
    }
    let limits = english(
        "You are given an array a and an integer k. It is long if the length of a is at least 40. \
         It is heavy if k is greater or equal to 10^4. An error less than 10^-5 is accepted.",
        "1 <= a.length <= 100\n1 <= a[i] <= 10^5\n1 <= k <= 10^5",
        "a = [1,2], k = 3",
    );
    assert_eq!(tried(&limits), ["try len(a) near 40", "try k near 10000"]);
}
