use super::*;

#[test]
#[ignore = "slow"]
fn c_and_python_work_from_a_path_with_korean_and_spaces() {
    if lacks("python3") {
        return;
    }
    let folder = Folder::with(&[
        ("내 풀이/16236 상어.c", solution("teen.c")),
        ("내 풀이/-상어.py", solution("baby.py")),
    ]);
    test(&folder, &["내 풀이/16236 상어.c"]).says(0, "teen (19236): pass");
    test(&folder, &["내 풀이/-상어.py"]).says(0, "baby (16236): pass");
}

#[test]
#[ignore = "slow"]
fn java_works_whatever_its_names_and_encoding() {
    if lacks("javac") {
        return;
    }
    let korean = format!(
        "package 백준.삼성;\n{}",
        solution("Adult.java").replace("class Adult", "class 어른_상어")
    );
    assert!(korean.contains("public class 어른_상어"));
    let cp949 = encoding_rs::EUC_KR.encode(&korean).0;
    let folder = Folder::with(&[
        ("내 풀이/Main.java", &*cp949),
        ("Other.java", korean.replace("-1", "null").as_bytes()),
    ]);
    test(&folder, &["내 풀이/Main.java"]).says(0, "adult (19237): pass");
    test(&folder, &["Other.java"]).says(1, "Other.java:");
}

#[test]
#[ignore = "slow"]
fn a_program_that_does_not_compile_shows_why() {
    if lacks("c++") || lacks("python3") {
        return;
    }
    let folder =
        Folder::with(&[("a.cpp", "int main() { return nowhere; }"), ("a.py", "def nowhere(:\n")]);
    for name in ["a.cpp", "a.py"] {
        test(&folder, &[name]).says(1, "does not compile").says(1, "nowhere");
        assert_eq!(test(&folder, &[name, "--format", "json"]).json()["verdict"], "compile-error");
    }
}

#[test]
#[ignore = "slow"]
fn a_missing_module_is_told_at_once_and_blamed_on_no_input() {
    if lacks("python3") || lacks("node") {
        return;
    }
    let folder = Folder::with(&[("16236.py", "import nowhere\n"), ("a.js", "require('nowhere');")]);
    for name in ["16236.py", "a.js"] {
        test(&folder, &[name]).says(1, "cannot run: it needs 'nowhere'");
        let report = report(&folder, &[name]);
        assert_has(&report, json!({ "verdict": "crash", "counterexample": null, "runs": 3 }));
        assert!(report["stderr"].as_str().unwrap().contains("nowhere"));
    }
}

#[test]
#[ignore = "slow"]
fn the_compiler_can_be_chosen_and_a_missing_one_is_named() {
    if lacks("c++") {
        return;
    }
    let folder = Folder::with(&[("a.c", ""), ("a.unknown", ""), ("a.cpp", &solution("teen.cpp"))]);
    let with = |variable, value, name| output(tester(&folder, &[name]).env(variable, value), "");
    with("CC", "no-such-cc", "a.c").says(2, "cannot find the program no-such-cc");
    with("CXX", "c++ -DGREEDY_CHOICE", "a.cpp").says(1, "greedy-choice");
    test(&folder, &["a.unknown"]).says(2, "after --");
    test(&folder, &["missing.py"]).says(2, "cannot read missing.py");
}

#[test]
#[ignore = "slow"]
fn javascript_is_run_by_its_extension() {
    if lacks("node") {
        return;
    }
    let folder =
        Folder::with(&[("풀이.js", &*solution("baby.js")), ("bad.js", "let nowhere nowhere;")]);
    test(&folder, &["풀이.js"]).says(0, "baby (16236): pass");
    test(&folder, &["bad.js"]).says(1, "does not compile").says(1, "nowhere");
}

#[test]
#[ignore = "slow"]
fn javascript_reads_standard_input_by_each_name_and_function_and_has_extra_time() {
    if lacks("node") {
        return;
    }
    let right = solution("baby.js");
    let with_name = |name| right.replace("\"/dev/stdin\"", name);
    let streaming = format!(
        "require('fs').createReadStream('/dev/stdin', 'utf8').on('data', (text) => {{\n{}\n}});",
        right.replace("const text =", "//")
    );
    let opened = with_name("require('fs').openSync('dev/stdin')");
    for source in [with_name("'dev/stdin'"), with_name("'./dev/stdin'"), opened, streaming] {
        let folder = Folder::with(&[("a.js", &*source), ("a.in", BABY)]);
        test(&folder, &["a.js", "--only-cases", "--cases", "a.in"]).says(0, "limit is 8 s");
    }
}

#[test]
#[ignore = "slow"]
fn cpp17_comes_first_and_another_standard_is_told() {
    if lacks("c++") {
        return;
    }
    let with = |code: &str| Folder::with(&[("a.cpp", format!("{code}\n{}", solution("teen.cpp")))]);
    let usual = test(&with("static_assert(__cplusplus == 201703, \"\");"), &["a.cpp"]);
    assert!(!usual.says(0, "pass").stdout.contains("C++"));
    test(&with("consteval int one() { return 1; }"), &["a.cpp"]).says(0, "choose C++20");
    let clash =
        "#include <vector>\nusing namespace std;\nint size = 2;\nint get() { return size; }";
    test(&with(clash), &["a.cpp"]).says(0, "choose C++14").says(0, "global 'size'");
}

#[test]
#[ignore = "slow"]
fn a_global_that_the_library_has_is_explained_and_the_users_own_duplicate_is_not() {
    if lacks("c++") {
        return;
    }
    let folder = Folder::with(&[
        ("time.cpp", "#include <ctime>\nint time[20][20];\nint main() {}"),
        ("y1.c", "#include <math.h>\nint y1;\nint main(void) {}"),
        ("own.cpp", "int fish();\nint fish;\nint main() {}"),
    ]);
    test(&folder, &["time.cpp"]).says(1, "does not compile").says(1, "global 'time'");
    test(&folder, &["y1.c"]).says(1, "global 'y1'");
    assert!(!test(&folder, &["own.cpp"]).says(1, "does not compile").stdout.contains("library"));
}

#[test]
#[ignore = "slow"]
fn c_is_gnu11_and_has_a_large_stack() {
    if lacks("cc") {
        return;
    }
    let deep = "_Static_assert(__STDC_VERSION__ == 201112, \"\");
        int dive(int depth) { volatile char frame[1 << 20]; frame[0] = 0; return depth ? dive(depth - 1) + frame[0] : 0; }
        __attribute__((constructor)) void use_30_mb(void) { dive(30); }";
    let folder = Folder::with(&[("a.c", format!("{deep}\n{}", solution("teen.c")))]);
    test(&folder, &["a.c"]).says(0, "pass");
}
