//! Files as people keep them.

use super::*;

#[test]
fn line_ends_and_spacing_do_not_matter() {
    for ending in ["\r\n", "\r", "  \n\t", " # note\n", "// note\n"] {
        check(BABY.replace('\n', ending).replace(" 0", " \t0").trim_end(), "baby:8");
    }
}

#[test]
fn a_file_holds_any_cases_back_to_back() {
    check(
        "<baby><teen><adult><teen><teen><baby><baby><adult>",
        "baby:8 teen:12 adult:5 teen:12 teen:12 baby:8 baby:8 adult:5",
    );
}

#[test]
fn headers_have_names_or_numbers_and_titles() {
    let document = read("[BABY]  C# port, https://x.y # comment\n<baby>[ 19236 ]\n<teen>");
    assert_eq!(summary(&document), "baby:8 teen:12");
    assert_eq!(document.cases[0].title(&document.text), Some("C# port, https://x.y"));
    check(
        "[babby]\n<baby>[test]\n<teen>[adult\n<adult>",
        "baby:8 teen:12 adult:5 unknown-header@1 unknown-header@11",
    );
    check("[1]\n<baby>[2]\n<baby>(3)\n<teen>", "baby:8 baby:8 teen:12");
}

#[test]
fn a_header_may_be_quoted_or_enclosed() {
    for header in ["> [baby] Ties", "/* [baby] Ties", " * [baby] Ties", "<!-- [baby] Ties -->"] {
        let document = read(&format!("{header}\n<baby>"));
        assert_eq!(summary(&document), "baby:8");
        assert_eq!(document.cases[0].title(&document.text), Some("Ties"));
        crate::invariants::check_formatting(document.text.as_bytes());
    }
}

#[test]
fn notes_are_silent() {
    for note in [
        "2024-03-09",
        "2024. 3. 9.",
        "Case 1",
        "TC #1",
        "1.",
        "예제 입력 1",
        "---",
        "#1 8",
        "seq 2 1 2",
        "a = 1",
    ] {
        check(
            &format!("{note}\n<baby>{note}\n<teen>{note}\n<adult>{note}\n"),
            "baby:8 teen:12 adult:5",
        );
    }
}

#[test]
fn enclosing_marks_may_share_a_line_with_numbers() {
    check("'''3\n9 0 2\n3 0 0\n1 0 1'''", "baby:8");
    check("/* 3\n * 9 0 2\n * 3 0 0\n * 1 0 1\n * 8 */", "baby:8=8");
    check("data = \"\"\"3\n9 0 2\n3 0 0\n1 0 1\"\"\"", "baby:8");
    check("> 3\n> 9 0 2\n> 3 0 0\n> 1 0 1\n", "baby:8");
}

#[test]
fn a_lone_number_is_a_count_an_answer_or_a_size() {
    check("3\n<adult><adult><adult>", "adult:5 adult:5 adult:5");
    check("<baby>8\n<teen><teen>", "baby:8=8 teen:12 teen:12");
    check("2\n<baby><teen>8\n12\n", "baby:8=8 teen:12=12");
    check("<baby><teen>12\n", "baby:8 teen:12=12");
    check("[baby]\n1\n<baby>", "baby:8");
    check("3\n<baby><baby>", "baby:8 baby:8 wrong-case-count@1");
    check("<baby><baby><baby>8\n8\n", "baby:8 baby:8 baby:8 extra-answer@13");
}

#[test]
fn a_count_above_an_adult_case_is_no_valid_baby_case() {
    let adult = ADULT.replacen("3 2 4", "3 2 9", 1);
    let document = read(&format!("3\n{adult}{adult}{adult}"));
    assert!(
        document.diagnostics.is_empty()
            && document.cases.iter().all(|it| it.puzzle.name == "adult")
    );
}

#[test]
fn a_marked_number_is_the_answer_unless_it_labels_one() {
    check(
        "<baby>출력1\n8\n<teen>Output 2\n```\n12\n```\n<adult>Output 3\nanswer: 5",
        "baby:8=8 teen:12=12 adult:5=5",
    );
    check("Output 1\n<baby>출력 8", "baby:8=8");
    check("<baby>= 9\n", "baby:8=9 wrong-answer@5");
    check("<baby>= 8\n7\n", "baby:8=8 extra-answer@6");
    check("<baby>= 1O\n", "baby:8 unreadable-answer@5");
    check("= 8\n<baby>", "baby:8 stray-numbers@1");
}

#[test]
fn an_answer_may_follow_the_last_number_on_its_line() {
    check("3\n9 0 2\n3 0 0\n1 0 1 = 8\n", "baby:8=8");
    check("<baby>3 9 0 2 3 0 0 1 0 1 -> 8\n", "baby:8 baby:8=8 one-line-case@5");
    check("<baby>(3,1) -> 4\n", "baby:8");
    crate::invariants::check_formatting("2\n9 1\n0  0   =1 # c\n2, 9, 1, 0, 0 답 1".as_bytes());
}

#[test]
fn the_right_answer_outranks_somebodys_output() {
    check("<baby>정답: 8\n출력: 10\n<teen>출력 1\n정답 12\n", "baby:8=8 teen:12=12");
    check("<baby>답: 8\n시간\n120\n<teen>내 출력\n5\n정답\n12\n", "baby:8=8 teen:12=12");
    check("<baby>answer: 8\nanswer: 9\n", "baby:8=8 extra-answer@6");
}

#[test]
fn an_answer_may_stand_among_words() {
    check("<baby>답: 7초\n<teen>예제 출력 2: 12\n", "baby:8=7 teen:12=12 wrong-answer@5");
    check("3\n9 0 2\n3 0 0\n1 0 1 -> 8 seconds\n", "baby:8=8");
    check("<baby>정답은 8입니다\n내 출력: 10\n출력: 9\n답: 8초\n", "baby:8=8");
    check("<baby><teen>Sample output 1: 8\nSample output 2: 12\n", "baby:8=8 teen:12=12");
    check("<baby>예제 출력 1 복사\n8\n<teen># 14\n# 답: 14\n", "baby:8=8 teen:12");
}

#[test]
fn an_answer_may_stand_above_its_case_like_a_title() {
    check("답: 8\n<baby>\n답: 12\n<teen>", "baby:8=8 teen:12=12");
    check("<baby>\n반례 (정답: 12)\n<teen>", "baby:8 teen:12=12");
    check("<baby>[teen]\nanswer: 12\n<teen>", "baby:8 teen:12=12");
    check("answer: 5\n<baby>답: 8\n<teen>답: 12\n", "baby:8=8 teen:12=12");
}

#[test]
fn an_answer_that_is_not_checked_gets_a_warning() {
    check(
        "<baby>답: 7 또는 8\n<teen>예제 출력 12\n",
        "baby:8 teen:12 unreadable-answer@5 unreadable-answer@10",
    );
    check("<baby>답: 8초\n답: 9초\n", "baby:8=8 unreadable-answer@6");
}

#[test]
fn each_quirk_warns_once_a_case() {
    check(
        "３\n\n[9,\u{a0}0, 2]\n\n[3,\u{a0}0, 0]\n[1\u{200b}, 0, 1]\n",
        "baby:8 odd-digit@1 blank-line-in-case@2 separators@3 odd-space@3 invisible-character@6",
    );
    check(
        &[BABY, TEEN, ADULT].map(|it| it.replace('\n', " ")).join("\n"),
        "baby:8 teen:12 adult:5 one-line-case@1 one-line-case@2 one-line-case@3",
    );
}

#[test]
fn numbers_never_flow_between_rows() {
    check("3\n9 0\n2 3 0 0\n1 0 1\n", "baby:invalid row-length@2 row-length@3");
    check("3\n9 0 2 3 0 0\n1 0 1\n", "baby:invalid row-length@2");
}

#[test]
fn source_code_and_prose_get_one_message() {
    let code = "int d[4][2] = {\n{0, 1},\n{1, 0},\n{0, -1},\n{-1, 0}\n};\nint e[2][8] = {\n{-1,-1,0,1,1,1,0,-1},\n{0,-1,-1,-1,0,1,1,1}};";
    check(code, "no-puzzle@2");
    for text in [
        "",
        "\n\n",
        include_str!("../../LICENSE"),
        include_str!("../../tests/solutions/teen.cpp"),
        include_str!("../../tests/solutions/baby.py"),
    ] {
        let document = read(text);
        assert!(
            document.cases.is_empty() && document.diagnostics.len() == 1,
            "{}",
            summary(&document)
        );
    }
}

#[test]
fn strict_mode_accepts_only_the_judges_bytes() {
    let strictly = |text: &str| {
        summary(&Document::read(expand(text), &Options { strict: true, ..Options::default() }))
    };
    assert_eq!(strictly("<adult>"), "adult:5");
    let cases = [
        (BABY.replace('\n', "\r\n"), "strict-line-end@1"),
        (BABY.trim_end().into(), "strict-line-end@4"),
        (BABY.replace('\n', " \n"), "strict-spacing@1"),
        (BABY.replace("9 0", "9\t0"), "strict-spacing@2"),
        (BABY.replace("9", " 9"), "strict-spacing@2"),
        (BABY.replace("9", "+9"), "strict-number@2"),
        (BABY.replace("9 0", "9 -0"), "strict-number@2"),
        (BABY.replace("9", "\u{200b}9"), "strict-spacing@2"),
        (BABY.replace("2\n", "2 # note\n"), "strict-extra-text@2"),
        ("<baby>\n".into(), "strict-extra-text@5"),
        ("[baby]\n<baby>".into(), "strict-extra-text@1"),
        ("1\n<baby>".into(), "strict-extra-text@1"),
    ];
    for (text, expected) in cases {
        assert_eq!(strictly(&text), format!("baby:8 {expected}"), "{text:?}");
    }
    assert_eq!(strictly("<baby><teen>"), "baby:8 teen:12 strict-extra-text@5");
}
