conda gitea gitea
