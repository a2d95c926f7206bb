use super::*;

#[test]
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
    test(&folder, &["Other.java"]).says(1, "어른_상어.java:");
}

#[test]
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
fn the_compiler_can_be_chosen_and_a_missing_one_is_named() {
    if lacks("c++") {
        return;
    }
    let folder = Folder::with(&[
        ("a.c", ""),
        ("a.java", ""),
        ("a.kt", ""),
        ("a.cpp", &solution("teen.cpp")),
    ]);
    let with = |variable, value, name| output(tester(&folder, &[name]).env(variable, value), "");
    with("CC", "no-such-cc", "a.c").says(2, "cannot find the program no-such-cc");
    with("JAVA_HOME", "/no/jdk", "a.java").says(2, "/no/jdk/bin/javac");
    with("CXX", "c++ -DGREEDY_CHOICE", "a.cpp").says(1, "greedy-choice");
    test(&folder, &["a.kt"]).says(2, "after --");
    test(&folder, &["missing.py"]).says(2, "cannot read missing.py");
}
