name: flyplan
description: Shows on a pull request what merging it will do to a Fly.io app, and does exactly that on merge.
branding: { icon: check-square, color: purple }

inputs:
  config:
    description: The config file, or its folder. By default flyplan.yml, else fly.toml.
  only:
    description: Names of the units to handle, without their `needs`, separated by commas or lines.
  vars:
    description: Values for `${vars.NAME}` in flyplan.yml, as NAME=VALUE lines.
  id:
    description: Keys the comment, to tell apart several steps. By default it is made from `config`, `only`, `app`, `tags` and `vars`.
  mode:
    description: '`auto` follows the event. The others are `plan`, `apply`, `drift`, `setup`, `build`, `rollback`, `run` and `preview`.'
    default: auto
  branch:
    description: The branch that is deployed. By default the repository's default branch.
  tags:
    description: >-
      Patterns such as `v*`, as in `on.push.tags`. Matching tags and published releases deploy, in place of pushes to
      `branch`.
  unreviewed:
    description: >-
      What to apply of the changes that no merged pull request showed. `safe` applies them unless they delete, replace,
      start empty, create an app or a data service, expose a port, grant access, take over a secret or undo a manual change. The others are `none` and `all`.
    default: safe
  approve:
    description: Ids of held changes to apply, separated by commas. By default the dispatch's input of this name.
  rebuild:
    description: Build even if the source has not changed, and follow an image tag that has moved.
    default: 'false'
  app:
    description: The app's name, in place of the one in fly.toml.
  image:
    description: An image to deploy, in place of building one.
  image-from:
    description: An app whose verified image of this same source is deployed, in place of building one.
  to:
    description: For `rollback`, the version to go back to. By default the last good release before the live one.
  command:
    description: For `run`, the command. No shell runs it.
  logs:
    description: >-
      Whether the run's log shows an app's own output, such as a crashed machine's last lines. It can hold secrets, so
      the default is `true` only in a private repository.
  env:
    description: Extra environment variables for the app, as NAME=VALUE lines. Their values are never shown.
  secrets:
    description: Names of variables in the step's `env`, separated by commas or lines. Each becomes the app's secret of that name.
  context:
    description: The folder that a build sends. By default fly.toml's, or the repository's root if only that has a Dockerfile.
  dockerfile:
    description: The Dockerfile to build, in place of the one that fly.toml names or the context holds.
  verify:
    description: URLs that must answer after the rollout, one a line.
  build-args:
    description: Build arguments, as NAME=VALUE lines.
  build-secrets:
    description: Build secrets, as NAME=VALUE lines.
  flyctl-version:
    description: The flyctl to build with. By default the latest.
  fly-token:
    description: A Fly token. By default FLY_API_TOKEN from the environment.
  coolify-url:
    description: The address of your Coolify. By default COOLIFY_URL from the environment.
  coolify-token:
    description: A Coolify API token. By default COOLIFY_TOKEN from the environment.
  github-token:
    description: The token for comments and for reading the repository.
    default: ${{ github.token }}

outputs:
  changed:
    description: '`true` if the plan has changes or is incomplete; after an apply, if something was changed.'
  result:
    description: '`unchanged`, `planned`, `applied`, `held`, `superseded` or `failed`.'
  plan-file:
    description: The path of the plan as JSON.
  url:
    description: After an apply or a preview, the app's public URL. With several, the first in the config.
  urls:
    description: After an apply or a preview, a JSON object of URLs by their names in the config.
  image:
    description: After a build, an apply or a rollback, the app's image with its digest. With several, the first in the config.
  images:
    description: The same for every app, as a JSON object by unit.
  outputs:
    description: A JSON object of Terraform's non-sensitive outputs by unit.
  matrix:
    description: A JSON list of `only` values that keeps units joined by `needs` together.

runs:
  using: node24
  main: dist/action.js
  post: dist/post.js
