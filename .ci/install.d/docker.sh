conda docker docker-cli=29.5.2
