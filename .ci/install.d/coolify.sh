debian php-cli php-symfony-yaml
