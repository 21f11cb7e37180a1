debian iproute2
conda actions act=0.2.87 actionlint nodejs=24
