//! A client of the worker protocol, by which one process of a variant solves many inputs.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use cortexbench_core::Arrays;
use cortexbench_core::task::{AnyTask, Input};
use indexmap::IndexMap;
use ndarray::ArrayD;
use serde_json::{Value, json};

use crate::support::{POCL_CACHE, PROGRAM, Sandbox, peer_command};

/// An answer as a worker saves it, with every array in `f64`.
pub(crate) type Saved = IndexMap<String, ArrayD<f64>>;

pub(crate) fn as_arrays(answer: &Saved) -> Arrays {
    answer.iter().map(|(name, array)| (name.clone(), array.clone().into())).collect()
}

pub(crate) fn as_saved(answer: impl Into<Arrays>) -> Saved {
    answer.into().into_iter().map(|(name, array)| (name, array.widened().into_owned())).collect()
}

pub(crate) struct Client {
    pub(crate) threads: usize,
    pub(crate) variant: &'static str,
    child: Child,
    replies: BufReader<ChildStdout>,
    sandbox: Sandbox,
}

impl Client {
    pub(crate) fn new(variant: &'static str) -> Self {
        Self::with_variables(variant, &[])
    }

    pub(crate) fn with_variables(variant: &'static str, variables: &[(&str, &str)]) -> Self {
        let words = match peer_command(variant) {
            Some(command) => shlex::split(&command).unwrap(),
            None => [PROGRAM, "worker", variant].map(String::from).into(),
        };
        let sandbox = Sandbox::new();
        let mut child = Command::new(&words[0])
            .args(&words[1..])
            .envs(
                ["OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "NUMBA_NUM_THREADS"]
                    .map(|name| (name, "1")),
            )
            .env("POCL_CACHE_DIR", POCL_CACHE)
            .envs(variables.iter().copied())
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        Self {
            threads: 1,
            variant,
            replies: BufReader::new(child.stdout.take().unwrap()),
            child,
            sandbox,
        }
    }

    pub(crate) fn solve(&mut self, workload: &dyn AnyTask, input: &Input) -> Saved {
        let mut inputs = json!(input.shapes());
        for ((name, array), bytes) in inputs.as_object_mut().unwrap().iter_mut().zip(input.bytes())
        {
            self.sandbox.write(name, bytes);
            array["path"] = json!(self.sandbox.path(name));
        }
        self.ask(json!({
            "do": "load", "protocol": 1, "workload": workload.name(),
            "parameters": workload.parameters(), "precision": input.precision(), "threads": self.threads,
            "inputs": inputs, "rows": 1, "columns": 1, "input": "unread",
        }));
        self.ask(json!({"do": "run", "min_seconds": 0}));
        let saved = self.ask(json!({"do": "save", "folder": self.sandbox.path("")}));
        let arrays = saved["shapes"].as_object().unwrap().iter().map(|(name, shape)| {
            let shape: Vec<usize> = serde_json::from_value(shape.clone()).unwrap();
            let bytes = std::fs::read(self.sandbox.path(name)).unwrap();
            let values = bytes.as_chunks().0.iter().copied().map(f64::from_ne_bytes).collect();
            (name.clone(), ArrayD::from_shape_vec(shape, values).unwrap())
        });
        arrays.collect()
    }

    fn ask(&mut self, request: Value) -> Value {
        writeln!(self.child.stdin.as_ref().unwrap(), "{request}").unwrap();
        let mut lines = (&mut self.replies).lines().map(Result::unwrap);
        let reply = lines.find_map(|line| Some(line.strip_prefix("cortexbench:")?.to_owned()));
        let reply: Value = serde_json::from_str(&reply.expect(self.variant)).unwrap();
        assert!(reply["error"].is_null(), "{}: {reply}", self.variant);
        reply
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        self.child.wait().ok();
    }
}
