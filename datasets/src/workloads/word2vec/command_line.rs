//! The original's options, which have one dash, as `run`'s own arguments.

use std::collections::HashSet;

use cortexbench_core::Refusal;

use super::train::DEFINITION;

/// The options of which only one value is offered, with what the others would ask for.
const FIXED: [(&str, &str, &str); 3] = [
    ("cbow", "1", "skip-grams"),
    ("hs", "0", "the hierarchical softmax"),
    ("classes", "0", "clusters of words"),
];

/// Words that are not the original's options stay as they are.
pub(super) fn translate(words: &[String], notify: &dyn Fn(String)) -> Result<Vec<String>, Refusal> {
    let (mut translated, mut output, mut save) = (Vec::new(), None, "--save");
    let (mut words, mut given) = (words.iter(), HashSet::new());
    while let Some(word) = words.next() {
        let is_option = |name: &&str| name.len() > 1 && name.starts_with(char::is_alphabetic);
        let Some(name) = word.strip_prefix('-').filter(is_option) else {
            translated.push(word.clone());
            continue;
        };
        if !given.insert(name) {
            return Err(Refusal::new(format!("{word} is given twice")));
        }
        let value = words.next().ok_or_else(|| Refusal::new(format!("{word} needs a value")));
        let fixed = FIXED.iter().find(|(own, ..)| *own == name);
        match name {
            "train" => translated.push(value?.clone()),
            "output" => output = Some(value?),
            "binary" => match value?.as_str() {
                "0" => save = "--save",
                "1" => save = "--save-binary",
                _ => return Err(Refusal::new("-binary must be 0 or 1")),
            },
            "threads" => notify(format!("ignoring -threads {}; --threads sets them", value?)),
            "debug" => notify(format!("ignoring -debug {}", value?)),
            _ if DEFINITION.settings.iter().any(|setting| setting.key == name) => {
                translated.push(format!("--set={name}={}", value?));
            }
            _ => match fixed {
                Some((_, offered, _)) if value.is_ok_and(|value| value == offered) => {}
                Some((_, offered, other)) => {
                    return Err(Refusal::new(format!(
                        "{word} must be {offered}: this does not offer {other}"
                    )));
                }
                None => {
                    return Err(Refusal::new(format!("{} has no option {word}", DEFINITION.name)));
                }
            },
        }
    }
    translated.extend(output.map(|path| format!("{save}={path}")));
    Ok(translated)
}
