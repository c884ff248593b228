//! Telling source code, in any language, from a list of moves.

use crate::text::is_among;

/// In a line without its spaces, one of these is proof: no program prints them with its moves.
const SURE_SIGNS: [&str; 20] = [
    "#include<",
    "#include\"",
    "<?php",
    "<script",
    "\"cell_type\":",
    "\"nbformat\":",
    "console.log(",
    "document.write(",
    "system.out.print",
    "console.write",
    "printf(\"",
    "println(\"",
    "println!(",
    "fmt.print",
    "cout<<",
    "print(\"",
    "print('",
    "print(f\"",
    "print(f'",
    "putstrln",
];

/// Each of these kinds may also be in a line of debugging, but not two of them.
const SMALLER_CALLS: [&str; 7] = ["(-n1)", "(1-n)", "(decn)", "(sub1n)", "isn-1", "-1))", "$n-1"];
const TESTS: [&str; 9] = ["==0", "==1", "ifn", "if(n", "if($", "if[", "(=n", ":-", "n>0"];
const DEFINING_WORDS: &str = "def defun defn define function func fn fun sub subroutine proc \
    procedure void static public import package let const var";
const PRINTING_WORDS: &str = "print println printf printfn puts echo write writeln display disp \
    fprintf format say";

/// What starts a line that was typed at a prompt, in a list that was copied from the screen.
const PROMPTS: [&str; 5] = [">>> ", "... ", "$ ", "> ", "PS "];

pub fn is_source_code(text: &str) -> bool {
    // A crash after the moves quotes some code.
    let text = text.split("Traceback (most recent call last)").next().unwrap_or_default();
    let is_typed = |line: &&str| PROMPTS.iter().any(|prompt| line.starts_with(prompt));
    let mut kinds = [false; 4];
    for line in text.lines().filter(|line| !is_typed(line)).map(str::to_lowercase) {
        let squeezed = line.replace([' ', '\t'], "");
        let has_any = |signs: &[&str]| signs.iter().any(|sign| squeezed.contains(sign));
        let prints_a_string = PRINTING_WORDS.split(' ').any(|word| {
            let rest = squeezed.strip_prefix(word);
            rest.is_some_and(|rest| rest.trim_start_matches('(').starts_with(['"', '\'']))
        });
        if has_any(&SURE_SIGNS) || prints_a_string || line.starts_with("#!/") {
            return true;
        }
        let mut words = line.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        let has_code_marks = line.contains(['(', '"', '$', '=', ';']);
        let found = [
            has_any(&SMALLER_CALLS) || passes_one_less(&squeezed),
            has_any(&TESTS),
            has_code_marks && words.clone().take(1).any(|word| is_among(DEFINING_WORDS, word))
                || has_any(&["function(", "=>{"]),
            has_code_marks && words.any(|word| is_among(PRINTING_WORDS, word)),
        ];
        kinds.iter_mut().zip(found).for_each(|(kind, is_found)| *kind |= is_found);
    }
    kinds.into_iter().filter(|is_found| *is_found).count() > 1
}

/// `n-1,` or `n-1)`, with any name.
fn passes_one_less(squeezed: &str) -> bool {
    squeezed.match_indices("-1").any(|(at, sign)| {
        squeezed[..at].ends_with(char::is_alphabetic)
            && squeezed[at + sign.len()..].starts_with([',', ')', ';'])
    })
}
