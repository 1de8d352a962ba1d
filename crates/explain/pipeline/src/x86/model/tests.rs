use iced_x86::{Decoder, DecoderOptions};

use super::*;

#[test]
fn a_measured_latency_replaces_the_models() {
    let Ok(mut model) = Model::new(Some("skylake")) else {
        return eprintln!("skipped: it needs LLVM");
    };
    let body = [([0xf3, 0x0f, 0x5c, 0xc1], "subss"), ([0xf3, 0x0f, 0x59, 0xc1], "mulss")];
    let body = body.map(|(bytes, name)| {
        let decoded = Decoder::new(64, &bytes, DecoderOptions::NONE).decode();
        Instruction::new(decoded, format!("{name} xmm0, xmm1"))
    });
    model.correct("add", 2.04).unwrap();
    model.correct("mul", 2.6).unwrap();
    let timings = model.analyse_loop(&body).unwrap().instructions;
    assert_eq!([timings[0].latency, timings[1].latency], [2, 4]);
}

fn decoded(lines: &[(&str, &str)]) -> Vec<Instruction> {
    let instruction = |&(hex, text): &(&str, &str)| {
        let byte = |place| u8::from_str_radix(&hex[place..place + 2], 16).unwrap();
        let bytes = Vec::from_iter((0..hex.len()).step_by(2).map(byte));
        Instruction::new(Decoder::new(64, &bytes, DecoderOptions::NONE).decode(), text.to_owned())
    };
    lines.iter().map(instruction).collect()
}

/// On an Ice Lake, the rotation takes 3.0 cycles by the clock, and a 512-bit multiply-add half of one.
#[test]
fn measured_rates_explain_an_ice_lake() {
    let Ok(mut model) = Model::new(Some("icelake-server")) else {
        return eprintln!("skipped: it needs LLVM");
    };
    let rotation = decoded(&[
        ("4929c9", "sub r9, rcx"),
        ("f20f1010", "movsd xmm2, qword ptr [rax]"),
        ("0f28d9", "movaps xmm3, xmm1"),
        ("0f59da", "mulps xmm3, xmm2"),
        ("0fc6d2e1", "shufps xmm2, xmm2, 0xe1"),
        ("0f59d0", "mulps xmm2, xmm0"),
        ("0f28e3", "movaps xmm4, xmm3"),
        ("0f5ce2", "subps xmm4, xmm2"),
        ("0f58d3", "addps xmm2, xmm3"),
        ("0fc6d401", "shufps xmm2, xmm4, 0x1"),
        ("0fc6d4e2", "shufps xmm2, xmm4, 0xe2"),
        ("0f1310", "movlps qword ptr [rax], xmm2"),
        ("4801d0", "add rax, rdx"),
        ("4c39c9", "cmp rcx, r9"),
        ("76fe", "jbe 0x0"),
    ]);
    let multiply_add = decoded(&[("62f27548b8c2", "vfmadd231ps zmm0, zmm1, zmm2")]);
    model.correct_dispatch(4.9).unwrap();
    model.correct_wide_multiply_adds(1.95).unwrap();
    let cycles = |body: &[Instruction]| model.analyse_loop(body).unwrap().throughput;
    assert!((cycles(&rotation) / 3.0 - 1.0).abs() < 0.15, "{}", cycles(&rotation));
    assert_eq!(cycles(&multiply_add), 0.5);
}
