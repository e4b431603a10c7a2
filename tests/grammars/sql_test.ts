import { checkSymbols } from "./check.ts";

Deno.test("SQL symbols", () =>
  checkSymbols(
    "sql",
    `
    -- People.
    CREATE TABLE IF NOT EXISTS app."users" (id int PRIMARY KEY, name text DEFAULT 'x');
    CREATE OR REPLACE VIEW active AS SELECT * FROM users;
    CREATE UNIQUE INDEX by_name ON users (name);
    CREATE FUNCTION add(a int) RETURNS int AS $$ SELECT 1 $$ LANGUAGE sql;
    CREATE PROCEDURE p(a int) BEGIN SELECT 1; END;
    CREATE TYPE mood AS ENUM ('a');
    CREATE TRIGGER t AFTER INSERT ON users FOR EACH ROW EXECUTE FUNCTION f();
    INSERT INTO users VALUES (1, 'create table no (a int);');
    CREATE TABLE [dbo].[Orders] (
      [Id] INT IDENTITY(1,1), -- a, b
      total decimal(10, 2),
      CONSTRAINT pk PRIMARY KEY (Id)
    )
    GO
    /* Counts. */
    CREATE FUNCTION tally() RETURNS int AS $body$
    BEGIN
      CREATE TABLE scratch (a int);
    END;
    $body$ LANGUAGE plpgsql;
    CREATE EXTENSION citext WITH SCHEMA public;
    `,
    `
    2-2 table app.users exported documented | CREATE TABLE IF NOT EXISTS app."users"
    2-2 field app.users.id exported | id int
    2-2 field app.users.name exported | name text
    3-3 table active exported | CREATE OR REPLACE VIEW active
    4-4 key by_name exported | CREATE UNIQUE INDEX by_name ON users (name)
    5-5 function add exported | CREATE FUNCTION add(a int) RETURNS int
    6-6 function p exported | CREATE PROCEDURE p(a int)
    7-7 type mood exported | CREATE TYPE mood
    8-8 function t exported | CREATE TRIGGER t AFTER INSERT ON users FOR EACH ROW
    10-14 table dbo.Orders exported | CREATE TABLE [dbo].[Orders]
    11-11 field dbo.Orders.Id exported | [Id] INT
    12-12 field dbo.Orders.total exported | total decimal(10, 2)
    17-21 function tally exported documented | CREATE FUNCTION tally() RETURNS int
    `,
  ));
