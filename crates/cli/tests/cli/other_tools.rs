//! Files as other tools write them. Each gives its right answer, or a refusal that names the cause.

use itertools::Itertools;
use serde_json::json;

use crate::support::{Outcome, Sandbox, flattened};
use crate::user_tables::assert_close;

pub(crate) const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/other-tools");

pub(crate) fn run(arguments: &str) -> Outcome {
    Sandbox::new().command(arguments).current_dir(FOLDER).output().unwrap().into()
}

#[test]
fn only_the_measurements_are_fitted() {
    let survey = [3.75213, 0.902362, 0.157097, 0.109639, 0.0787759];
    let cases: [(&str, &str, &[f64]); 7] = [
        ("index_saved_twice.csv", "Unnamed: 0", &[2.27068, 0.911387, 0.620016, 0.197916]),
        ("named_id.csv", "sample_id", &[1.989807431, 0.6829890634, 0.3272035056]),
        ("serial_dates.csv", "date", &[1.6921730199, 1.032658021, 0.2751689591]),
        ("pandas_types.parquet", "set aside", &[1.7195598954, 0.9484102869, 0.3320298177]),
        ("multiple_choice.csv --exclude Q6", "", &survey),
        ("survey_three_headers.csv", "line 2", &survey),
        ("survey_three_headers.csv --columns Q1,Q2,Q3,Q4,Q5", "line 2", &survey),
    ];
    for (arguments, noted, eigenvalues) in cases {
        let found = run(&format!("pca {arguments} --json")).exits(0).json();
        assert_eq!(flattened(&found["eigenvalues"]).len(), eigenvalues.len(), "{arguments}");
        assert_close(&found["eigenvalues"], &json!(eigenvalues), 1e-5);
        assert!(found["notes"].to_string().contains(noted), "{arguments}: {}", found["notes"]);
    }
}

#[test]
fn what_could_be_read_two_ways_is_refused_with_a_flag_for_each() {
    run("pca missing_code.csv").refuses_with(&["line", "--na=-200", "--not-na=-200"]);
    let rows = |flags: &str| {
        run(&format!("pca missing_code.csv --json {flags}")).exits(0).json()["rows_used"].as_u64()
    };
    assert!(rows("--na=-200 --missing drop") < rows("--not-na=-200"));
    run("pca multiple_choice.csv").refuses_with(&["line", "Q6", "--decimal", "--exclude"]);
    run("pca uncalculated_row.xlsx").refuses_with(&["line", "formula"]);
}

#[test]
fn declarations_and_sizes_are_no_points() {
    for (arguments, size, error) in
        [("--input nominal_class.arff -k 3", 15, 0.521878), ("sizes_line.txt 60 2 3", 20, 551.2363)]
    {
        let outcome = run(&format!("run kmeans {arguments} --json")).exits(0);
        let runs = outcome.array::<usize>("labels").into_iter().dedup_with_count();
        assert_eq!(runs.map(|(count, _)| count).collect_vec(), [size; 3], "{arguments}");
        assert!((outcome.json()["error"].as_f64().unwrap() / error - 1.0).abs() < 1e-5);
    }
}

#[test]
fn ratings_give_the_answer_of_their_matrix() {
    let text = |file: &str| std::fs::read_to_string(format!("{FOLDER}/{file}")).unwrap();
    let (listed, unrated) = (text("ratings_listed.csv"), text("ratings_unrated.csv"));
    let entries = listed.lines().skip(1).map(|line| {
        line.split(',').take(3).map(|cell| cell.parse::<f64>().unwrap() as u32).collect_vec()
    });
    let entries = entries.collect_vec();
    let [users, movies] =
        [0, 1].map(|j| entries.iter().map(|e| e[j]).sorted().dedup().collect_vec());
    let rating = |user, movie| entries.iter().find(|e| e[..2] == [user, movie]).map_or(0, |e| e[2]);
    let listed =
        users.iter().map(|&user| movies.iter().map(|&m| rating(user, m)).join(" ")).join("\n");
    assert!(listed.starts_with("5 0 2 3 0 0 2 3\n"));
    let filled = |line: &str| {
        let cells = line.split(',').collect_vec();
        cells[cells.len() - 6..]
            .iter()
            .map(|cell| if cell.is_empty() { "0" } else { cell })
            .join(" ")
    };
    let unrated = unrated.lines().skip(1).map(filled).join("\n");

    for (file, matrix, shape) in
        [("ratings_listed.csv", listed, "12 8"), ("ratings_unrated.csv", unrated, "10 6")]
    {
        let sandbox = Sandbox::new();
        sandbox.write("x.txt", matrix);
        let expected = sandbox.run(&format!("run rbm x.txt {shape} 20 --json")).exits(0).json();
        let found = run(&format!("run rbm --input {file} --json")).exits(0).json();
        assert_eq!(found["predictions"], expected["predictions"], "{file}");
    }
}

#[test]
fn the_way_that_a_file_was_saved_changes_no_answer() {
    type Change = fn(&str) -> String;
    let with_points: Change = |text| {
        let (header, rows) = text.split_once('\n').unwrap();
        format!("{header}\n{}", rows.replace(',', ".0,"))
    };
    let (rbm, kmeans) = (("rbm", "predictions"), ("kmeans -k 3", "error"));
    let cases: [(_, _, Change); 4] = [
        (rbm, "ratings_listed.csv", with_points),
        (rbm, "ratings_listed.csv", |text| format!("{text},,,\n,,,\n")),
        (rbm, "ratings_unrated.csv", |text| text.replace('\n', ",\n")),
        (kmeans, "nominal_class.arff", |text| text.replace('\n', "\r")),
    ];
    for ((workload, array), file, change) in cases {
        let (sandbox, command) = (Sandbox::new(), format!("run {workload} --input {file} --json"));
        sandbox.write(file, change(&std::fs::read_to_string(format!("{FOLDER}/{file}")).unwrap()));
        let [clean, saved] = [run(&command), sandbox.run(&command)].map(|run| run.exits(0).json());
        assert!(!clean[array].is_null() && clean[array] == saved[array], "{file}");
    }
}

#[test]
fn a_numbered_vocabulary_names_the_right_words() {
    let flags = "--topics 2 --vocabulary numbered_vocabulary.txt";
    let stdout = run(&format!("run lda --input numbered_vocabulary.dat {flags}")).exits(0).stdout;
    let topics = stdout.lines().filter_map(|line| line.rsplit(": ").next());
    let topics = topics.map(|words| words.split(", ").sorted().join(" ")).collect_vec();
    for words in [
        "ash beech birch elm fir larch maple oak pine yew",
        "bass carp cod eel hake perch pike sole trout tuna",
    ] {
        assert!(topics.iter().any(|topic| topic == words), "{stdout}");
    }
}

#[test]
fn a_vocabulary_may_be_json() {
    let sandbox = Sandbox::new();
    sandbox.write("x.dat", "2 0:9 1:4\n2 1:1 2:7\n3 0:5 1:2 2:1\n");
    let run = |vocabulary: &str| {
        sandbox.write("words", vocabulary);
        sandbox.run("run lda --input x.dat --topics 2 --vocabulary words")
    };
    let topics = |vocabulary: &str| {
        let stdout = run(vocabulary).exits(0).stdout;
        stdout.lines().filter(|line| line.starts_with("Topic")).join("\n")
    };
    let plain = topics("oak\nelm\nash\n");
    assert!(plain.contains("oak"), "{plain}");
    for json in [json!(["oak", "elm", "ash"]), json!({"ash": 2, "elm": 1, "oak": 0})] {
        assert_eq!(topics(&format!("{json:#}")), plain);
    }
    run(r#"{"ash": 8, "elm": 8, "oak": 14}"#).refuses_with(&["JSON", "a number of its own"]);
}

#[test]
fn libsvm_indices_may_count_from_zero() {
    let found = run("run liblinear zero_based.svm --json").exits(0).json();
    assert_close(&found["weights"][0], &json!([0.54246, 0.53906, 1.8141, 0.46153]), 0.02);
    assert_eq!((flattened(&found["weights"]).len(), &found["status"]), (4, &json!("ok")));
}
