import { checkSymbols } from "./check.ts";

Deno.test("HCL symbols", () =>
  checkSymbols(
    "hcl",
    `
    # The server.
    resource "aws_instance" "web" {
      ami = "secret"
      disk { size = 1 }
    }
    variable "region" {}
    data "aws_ami" "base" {}
    locals {
      tags = { a = 1 }
    }
    terraform {
      backend "s3" {}
    }
    token = "secret"
    `,
    `
    2-5 block aws_instance.web exported documented | resource "aws_instance" "web"
    6-6 block var.region exported | variable "region"
    7-7 block data.aws_ami.base exported | data "aws_ami" "base"
    9-9 key local.tags exported | tags
    11-13 block terraform exported | terraform
    12-12 block terraform.backend.s3 exported | backend "s3"
    14-14 key token exported | token
    `,
  ));
