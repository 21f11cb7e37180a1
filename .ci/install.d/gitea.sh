debian git
conda gitea gitea=1.25
