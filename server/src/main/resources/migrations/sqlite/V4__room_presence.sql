-- Only PostgreSQL stores presence. This keeps the two schemas' numbers the same.
SELECT 1;
