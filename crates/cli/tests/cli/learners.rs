//! The files that `run` writes for a person to take elsewhere.

use std::fs::Permissions;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::Command;

use itertools::Itertools;

use crate::support::{Sandbox, as_saved, gzipped, normal, peer_command, requires};

const TOWNS: &str = "town,id,x,y\n=Ayr,007,0,1\nBath,008,NA,1\nCork,009,1,0\n\"Deal, Kent\",010,2,2\nEly,011,2.5,3\n";
const NOTES: &str = "The cat chased the dog, and the dog's cat.\n\nBonds and stocks: STOCKS rose 5%.\nA café cat naps\nstocks fell, bonds fell\n";

#[test]
fn clusters_stand_beside_the_columns_that_were_set_aside() {
    let sandbox = Sandbox::new();
    sandbox.write("x.csv", TOWNS);
    let run = |job: &str| {
        sandbox.run(&format!("run {job} --input x.csv -k 2 --missing drop")).exits(0).stdout
    };
    let stdout = run("kmeans --labels kmeans.csv --csv centres.csv");
    assert!(stdout.contains("Cluster 1: 2 rows, centred at x 2.25, y 2.5"), "{stdout}");
    let labels =
        "row,town,id,cluster\n1,'=Ayr,007,0\n3,Cork,009,0\n4,\"Deal, Kent\",010,1\n5,Ely,011,1\n";
    assert_eq!(sandbox.read("kmeans.csv"), labels);
    assert_eq!(sandbox.read("centres.csv"), "cluster,rows,x,y\n0,2,0.5,0.5\n1,2,2.25,2.5\n");
    assert!(run("spectral --labels spectral.csv").contains("Cluster 0: 2 rows"));
    assert_eq!(sandbox.read("spectral.csv"), labels);
}

#[test]
fn a_file_is_replaced_only_when_asked_and_an_input_never() {
    let sandbox = Sandbox::new();
    sandbox.write("x.csv", TOWNS);
    sandbox.write("old.csv", "mine");
    let run = |flags: &str| sandbox.run(&format!("run kmeans --input x.csv -k 2 {flags}"));
    run("--missing drop --labels old.csv").refuses_with(&["old.csv exists", "--overwrite"]);
    run("--labels old.csv --overwrite").refuses_with(&["line 3"]);
    run("--missing drop --labels x.csv --overwrite").refuses_with(&["not overwritten"]);
    assert_eq!([sandbox.read("old.csv"), sandbox.read("x.csv")], ["mine", TOWNS]);
    std::fs::set_permissions(sandbox.path("old.csv"), Permissions::from_mode(0o600)).unwrap();
    symlink("old.csv", sandbox.path("link.csv")).unwrap();
    let notes = run("--missing drop --labels link.csv --overwrite").exits(0).stderr;
    assert!(
        notes.contains("dropped 1 of 5 rows, for their missing values in \"x\" (1)"),
        "{notes}"
    );
    assert_eq!(sandbox.rows("old.csv").len(), 4);
    assert_eq!(sandbox.path("old.csv").metadata().unwrap().permissions().mode() & 0o777, 0o600);
    assert_eq!(std::fs::read_dir(sandbox.path(".")).unwrap().count(), 3);

    sandbox.write("train.svm", "1 1:1\n2 1:-1\n");
    sandbox.write("test.svm", "1 1:1\n");
    sandbox
        .run("run liblinear train.svm --test test.svm --model test.svm --overwrite")
        .refuses_with(&["not overwritten"]);
}

#[test]
fn predicted_ratings_keep_their_users_and_items() {
    let sandbox = Sandbox::new();
    sandbox.write("list.csv", "user,film,rating\n10,Up,5\n007,Up,1\n007,@Heat,4\n7,@Heat,2\n");
    sandbox.write("matrix.csv", "user,@Heat,Up\n007,4,1\n7,2,\n10,,5\n");
    for (file, item) in [("list.csv", "film"), ("matrix.csv --exclude user", "item")] {
        let outcome = sandbox
            .run(&format!("run rbm --input {file} --csv out.csv --overwrite --json"))
            .exits(0);
        let rows = sandbox.rows("out.csv");
        let cells =
            rows.iter().map(|row| format!("{} {} {}", row["user"], row[item], row["rating"]));
        assert_eq!(
            cells.collect_vec(),
            ["007 '@Heat 4", "007 Up 1", "7 '@Heat 2", "7 Up ", "10 '@Heat ", "10 Up 5"]
        );
        let predicted = rows.iter().map(|row| row["predicted"].parse::<f64>().unwrap());
        assert_eq!(predicted.collect_vec(), outcome.array::<Vec<f64>>("predictions").concat());
    }
    sandbox.write("list.csv", "user,item,rating\n1,5,4\n,6,2\n");
    sandbox.run("run rbm --input list.csv").refuses_with(&["line 3", "lacks its user"]);
}

#[test]
fn plain_text_gives_the_topics_of_its_counts() {
    let sandbox = Sandbox::new();
    let gamma = |arguments: &str| {
        sandbox
            .run(&format!("run lda --topics 2 --json --input {arguments}"))
            .exits(0)
            .array::<Vec<f64>>("gamma")
    };
    sandbox.write("x.dat", "3 0:2 1:1 2:2\n3 3:1 4:2 5:1\n3 0:1 6:1 7:1\n3 3:1 4:1 8:2\n");
    let expected = gamma("x.dat");
    let others =
        [gzipped(NOTES.as_bytes()), NOTES.replace('é', "e\u{301}").replace('\'', "’").into()];
    // In text, what follows a # is no comment.
    let saved = as_saved(NOTES).into_iter().filter(|file| !file.starts_with(b"#"));
    for file in saved.chain(others) {
        sandbox.write("x.txt", file);
        assert_eq!(gamma("x.txt"), expected);
    }
    std::fs::create_dir_all(sandbox.path("notes/later")).unwrap();
    let names = ["=a.txt", "b.md", "later/c.txt", "later/d.txt"];
    for (name, line) in names.into_iter().zip(NOTES.lines().filter(|line| !line.is_empty())) {
        sandbox.write(&format!("notes/{name}"), line.replacen(' ', "\n", 2));
    }
    sandbox.write("notes/.DS_Store", [0, 0, 0, 1]);
    assert_eq!(gamma("notes --shares shares.csv --topic-words words.csv"), expected);

    let shares = sandbox.rows("shares.csv");
    assert_eq!(
        shares.iter().map(|row| &row["file"]).join(" "),
        "'=a.txt b.md later/c.txt later/d.txt"
    );
    for (row, gamma) in shares.iter().zip(&expected) {
        assert_eq!(row["topic_1"].parse(), Ok(gamma[1] / (gamma[0] + gamma[1])));
    }
    let words = sandbox.rows("words.csv");
    assert_eq!([0, 9].map(|first| &words[first]["word"]).iter().sorted().join(" "), "cat stocks");
    let sum: f64 = words.iter().map(|row| row["probability"].parse::<f64>().unwrap()).sum();
    assert!(words.len() == 18 && (sum - 2.0).abs() < 1e-12);
}

#[test]
fn stop_words_are_chosen_and_doubtful_text_is_refused() {
    let sandbox = Sandbox::new();
    sandbox.write("x.txt", NOTES);
    sandbox.write("stop.txt", "The\r\nCAT, dog\r\n");
    for (choice, words) in [("en", 9), ("none", 11), ("stop.txt", 8)] {
        let notes =
            sandbox.run(&format!("run lda --input x.txt --stop-words {choice}")).exits(0).stderr;
        assert!(notes.contains(&format!("4 documents of {words} different words")), "{notes}");
    }
    sandbox.write("log.txt", "2021-03-04 10:22:01 disk full\n2021-03-05 09:00:00 disk slow\n");
    assert!(sandbox.run("run lda --input log.txt").stderr.contains("2 documents of 3 different"));
    let mut random = fastrand::Rng::with_seed(1);
    sandbox.write("photo.txt", (0..9000).map(|_| random.u8(..)).collect_vec());
    sandbox.write("x.csv", NOTES);
    sandbox.write("one.txt", NOTES.replace('\n', " "));
    for (arguments, words) in [
        ("x.txt --stop-words klingon", "or one of"),
        ("x.txt --vocabulary stop.txt", "drop --vocabulary"),
        ("x.csv", "--set format=text"),
        ("photo.txt --set format=text", "is not text"),
        ("one.txt", "fewer than two documents"),
    ] {
        sandbox.run(&format!("run lda --input {arguments}")).refuses_with(&[words]);
    }
}

/// Rows of `columns` features, whose first two decide among the classes.
fn examples(rows: usize, columns: usize, classes: &[i32]) -> String {
    let x = normal(rows, columns);
    let lines = x.outer_iter().map(|row| {
        let class = classes
            [(usize::from(row[0] > 0.0) + usize::from(row[0] + row[1] > 1.0)) % classes.len()];
        format!(
            "{class} {}\n",
            row.iter().zip(1..).map(|(value, j)| format!("{j}:{value}")).join(" ")
        )
    });
    lines.collect()
}

/// For the rows ±1 of the classes ±1, the objective ½w² + 2C(1 − w)² is least at w = 4C/(1 + 4C).
#[test]
fn the_penalty_moves_the_weights() {
    let sandbox = Sandbox::new();
    sandbox.write("x.svm", "1 1:1\n-1 1:-1\n");
    for penalty in [0.01, 0.25, 100.0] {
        let outcome = sandbox.run(&format!("run liblinear x.svm -c {penalty} --json")).exits(0);
        let weight = outcome.array::<Vec<f64>>("weights")[0][0];
        assert!((weight * (1.0 + 0.25 / penalty) - 1.0).abs() < 0.02, "{penalty}: {weight}");
    }
    sandbox.write("x.svm", examples(200, 6, &[3, 1, 2]));
    sandbox.run("check --workload liblinear --input x.svm -c 0.02 --threads 1").exits(0);
    sandbox.write("zero.svm", "1 1:1\n2 0:1\n");
    sandbox
        .run("run liblinear x.svm --test zero.svm")
        .refuses_with(&["zero.svm: line 2", "index 0"]);
    sandbox.run("run liblinear x.svm -c 0").refuses_with(&["from 1e-9 to 1e9"]);
}

#[test]
fn liblinear_loads_our_model_and_gives_our_predictions() {
    let peer = peer_command("liblinear");
    if !requires(peer.is_some(), "LIBLINEAR") {
        return;
    }
    let python = shlex::split(&peer.unwrap()).unwrap().remove(0);
    let script = "from liblinear.liblinearutil import *\n\
                  print(*map(int, predict(*svm_read_problem('test.svm'), load_model('model'), '-q')[0]))";
    for classes in [&[-1, 1][..], &[7, -2, 40]] {
        let sandbox = Sandbox::new();
        sandbox.write("train.svm", examples(120, 5, classes));
        // These rows have features that no training row has, and the last has none.
        sandbox.write("test.svm", examples(60, 7, classes) + &format!("{}\n", classes[0]));
        let command = "run liblinear train.svm -c 3 --test test.svm --model model --csv out.csv";
        let (stdout, rows) = (sandbox.run(command).exits(0).stdout, sandbox.rows("out.csv"));
        let right = rows.iter().filter(|row| row["class"] == row["predicted"]).count();
        assert!(right > 35 && stdout.contains(&format!("{right} of 61 rows")), "{stdout}");

        let theirs = Command::new(&python)
            .args(["-c", script])
            .current_dir(sandbox.path("."))
            .output()
            .unwrap();
        let ours = rows.iter().map(|row| &row["predicted"]).join(" ");
        assert_eq!(String::from_utf8_lossy(&theirs.stdout).trim(), ours, "{theirs:?}");
    }
}
