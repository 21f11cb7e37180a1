terraform {
  required_version = ">= 1.10"

  required_providers {
    cockroach = { source = "cockroachdb/cockroach" }
  }

  # A runner's disk does not outlast the job, so the state needs a home of its own.
  backend "s3" {
    bucket       = "shop-terraform-state"
    key          = "cloud-db.tfstate"
    region       = "us-east-1"
    use_lockfile = true
  }
}

variable "name" {
  type = string
}

resource "cockroach_cluster" "main" {
  name              = var.name
  plan              = "BASIC"
  cloud_provider    = "AWS"
  regions           = [{ name = "us-east-1" }]
  serverless        = {}
  delete_protection = true
}

output "cluster_id" {
  value = cockroach_cluster.main.id
}
