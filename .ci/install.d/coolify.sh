debian php-cli php-symfony-yaml
conda compose docker-compose=5.5.1
