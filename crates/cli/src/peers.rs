//! The one table of peers in Python. `cargo xtask` compiles this file too, to install them.

use std::process::Command;

/// A variant whose worker is `scripts/NAME_worker.py`, with its solvers in `scripts/NAME_peer`.
pub(crate) struct Peer {
    pub(crate) name: &'static str,
    pub(crate) description: &'static str,
    /// What pip installs for it. All peers share one environment, so their versions must agree.
    pub(crate) packages: &'static [&'static str],
    pub(crate) workloads: &'static [&'static str],
    /// Whether it can use more than one thread.
    pub(crate) is_threaded: bool,
    /// Whether it is so large that it is installed and raced only when it is named.
    pub(crate) is_on_request: bool,
}

const NUMPY: &str = "numpy==2.4.6";
const SCIPY: &str = "scipy==1.17.1";
const SCIKIT_LEARN: &str = "scikit-learn==1.9.1";
const THREADPOOLCTL: &str = "threadpoolctl==3.8.0";
const TORCH: &str = "torch==2.16.0";
const CUDA_PEER: &str = "torch-cuda";

pub(crate) const PEERS: &[Peer] = &[
    Peer {
        name: "scipy",
        description: "SciPy, NumPy and scikit-learn, on their own OpenBLAS",
        packages: &[NUMPY, SCIPY, SCIKIT_LEARN, THREADPOOLCTL],
        workloads: &[
            "pca",
            "svd3",
            "kmeans",
            "spectral",
            "srr",
            "motion",
            "liblinear",
            "rbm",
            "localization",
            "svm",
        ],
        is_threaded: true,
        is_on_request: false,
    },
    Peer {
        name: "liblinear",
        description: "LIBLINEAR, from its authors",
        packages: &[NUMPY, SCIPY, "liblinear-official==2.50.0"],
        workloads: &["liblinear"],
        is_threaded: false,
        is_on_request: false,
    },
    Peer {
        name: "numba",
        description: "loops compiled by Numba",
        packages: &[NUMPY, "numba==0.68.1", "llvmlite==0.50.0"],
        workloads: &[
            "srr",
            "motion",
            "lda",
            "rbm",
            "localization",
            "texture_synthesis",
            "multi_ncut",
        ],
        is_threaded: true,
        is_on_request: false,
    },
    Peer {
        name: "opencv",
        description: "OpenCV's filters, with NumPy for the rest",
        packages: &[NUMPY, "opencv-python-headless==5.1.0.95"],
        workloads: &["disparity", "tracking", "sift", "stitch"],
        is_threaded: true,
        is_on_request: false,
    },
    Peer {
        name: "higra",
        description: "Higra's component trees",
        packages: &[NUMPY, "higra==0.6.13"],
        workloads: &["mser"],
        is_threaded: true,
        is_on_request: false,
    },
    Peer {
        name: "pocketsphinx",
        description: "PocketSphinx's first pass",
        packages: &[NUMPY, "pocketsphinx==5.1.1"],
        workloads: &["sphinx"],
        is_threaded: false,
        is_on_request: false,
    },
    Peer {
        name: "jax",
        description: "JAX, with all of the training compiled as one scan",
        packages: &[NUMPY, SCIPY, "jax==0.10.2", "jaxlib==0.10.2"],
        workloads: &["cnn-train"],
        is_threaded: true,
        is_on_request: false,
    },
    Peer {
        name: "onnxruntime",
        description: "ONNX Runtime, on its own kernels",
        packages: &[NUMPY, "onnx==1.24.0", "onnxruntime==1.32.0"],
        workloads: &["cnn-infer"],
        is_threaded: true,
        is_on_request: false,
    },
    Peer {
        name: "torch",
        description: "PyTorch, with the channels last",
        packages: &[NUMPY, TORCH],
        workloads: &["cnn-infer"],
        is_threaded: true,
        is_on_request: true,
    },
    Peer {
        name: CUDA_PEER,
        description: "PyTorch on an NVIDIA GPU, with cuBLAS, cuSOLVER and cuDNN",
        packages: &[NUMPY, TORCH],
        workloads: &["pca", "kmeans", "cnn-infer", "disparity"],
        is_threaded: false,
        is_on_request: true,
    },
    Peer {
        name: "gensim",
        description: "gensim's Word2Vec",
        packages: &[NUMPY, SCIPY, "gensim==4.4.0"],
        workloads: &["word2vec-train"],
        is_threaded: true,
        is_on_request: false,
    },
    Peer {
        name: "faiss",
        description: "FAISS's exact search",
        packages: &[NUMPY, THREADPOOLCTL, "faiss-cpu==1.16.1"],
        workloads: &["word2vec-infer"],
        is_threaded: true,
        is_on_request: false,
    },
    #[cfg(all(target_arch = "x86_64", target_os = "linux"))]
    Peer {
        name: "mkl",
        description: "?syrk, ?syevd, ?gesdd and ?syevr called directly, on Intel's MKL",
        packages: &[NUMPY, SCIPY, SCIKIT_LEARN, THREADPOOLCTL, "mkl==2026.2.2"],
        workloads: &["pca", "svd3", "spectral"],
        is_threaded: true,
        is_on_request: false,
    },
];

impl Peer {
    /// The name of the variable that holds the command which starts its worker.
    pub(crate) fn variable(&self) -> String {
        format!("CORTEXBENCH_{}", self.module().to_uppercase())
    }

    /// Its name as Python and shells can take it.
    pub(crate) fn module(&self) -> String {
        self.name.replace('-', "_")
    }

    /// The path of its worker in the checkout.
    pub(crate) fn script(&self) -> String {
        format!("scripts/{}_worker.py", self.module())
    }

    /// Why no installation would let it run on this machine, if so.
    pub(crate) fn lacking_hardware(&self) -> Option<&'static str> {
        let has_gpu = || {
            let listing = Command::new("nvidia-smi").arg("--list-gpus").output();
            listing.is_ok_and(|listing| listing.status.success())
        };
        (self.name == CUDA_PEER && !has_gpu())
            .then_some("it needs an NVIDIA GPU, and `nvidia-smi` finds none")
    }
}
