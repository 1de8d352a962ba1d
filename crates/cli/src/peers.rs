//! The one table of peers in Python. `cargo xtask` compiles this file too, to install them.

/// A variant whose worker is `scripts/NAME_worker.py`, with its solvers in `scripts/NAME_peer`.
pub(crate) struct Peer {
    pub(crate) name: &'static str,
    pub(crate) description: &'static str,
    /// What pip installs for it. All peers share one environment, so their versions must agree.
    pub(crate) packages: &'static [&'static str],
    pub(crate) workloads: &'static [&'static str],
    /// Whether it can use more than one thread.
    pub(crate) is_threaded: bool,
}

const NUMPY: &str = "numpy==2.4.6";
const SCIPY: &str = "scipy==1.17.1";
const SCIKIT_LEARN: &str = "scikit-learn==1.9.1";
const THREADPOOLCTL: &str = "threadpoolctl==3.8.0";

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
    },
    Peer {
        name: "liblinear",
        description: "LIBLINEAR, from its authors",
        packages: &[NUMPY, SCIPY, "liblinear-official==2.50.0"],
        workloads: &["liblinear"],
        is_threaded: false,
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
    },
    Peer {
        name: "opencv",
        description: "OpenCV's filters, with NumPy for the rest",
        packages: &[NUMPY, "opencv-python-headless==5.1.0.95"],
        workloads: &["disparity", "tracking", "sift", "stitch"],
        is_threaded: true,
    },
    Peer {
        name: "higra",
        description: "Higra's component trees",
        packages: &[NUMPY, "higra==0.6.13"],
        workloads: &["mser"],
        is_threaded: true,
    },
    #[cfg(all(target_arch = "x86_64", target_os = "linux"))]
    Peer {
        name: "mkl",
        description: "?syrk, ?syevd, ?gesdd and ?syevr called directly, on Intel's MKL",
        packages: &[NUMPY, SCIPY, SCIKIT_LEARN, THREADPOOLCTL, "mkl==2026.2.2"],
        workloads: &["pca", "svd3", "spectral"],
        is_threaded: true,
    },
];

impl Peer {
    /// The name of the variable that holds the command which starts its worker.
    pub(crate) fn variable(&self) -> String {
        format!("CORTEXBENCH_{}", self.name.to_uppercase())
    }

    /// The path of its worker in the checkout.
    pub(crate) fn script(&self) -> String {
        format!("scripts/{}_worker.py", self.name)
    }
}
