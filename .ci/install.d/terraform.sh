conda terraform terraform=1.15.5 opentofu=1.11.5 terraform-provider-random=3.9.0
conda terraform-old terraform-provider-random=3.8.1
debian openssl procps
