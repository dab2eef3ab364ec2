create role buyers;
create role auditors;
create role mara login;
create role temp_clerk login;
create database shop;
\connect shop
create table suppliers (
  id integer primary key,
  name text not null unique,
  city text,
  active boolean not null default true
);
create table orders (
  id integer primary key,
  supplier_id integer not null references suppliers,
  status text not null,
  ordered_on date not null
);
create table order_lines (
  id integer primary key,
  order_id integer not null,
  item text not null,
  quantity integer not null check (quantity > 0),
  price numeric(10, 2) not null
);
create table old_quotes (id integer primary key, note text);
create sequence invoice_numbers start 1000;
comment on table suppliers is 'Firms that we buy from';
insert into suppliers values
  (1, 'Braga Cork', 'Braga', true), (2, 'Como Silk', 'Como', true),
  (3, 'Vejle Works', 'Vejle', true), (4, 'Pinion Freight', 'Leeds', false);
insert into orders values
  (5001, 1, 'Open', '2031-03-01'), (5002, 2, 'Open', '2031-03-04'), (5003, 3, 'Shipped', '2031-03-09');
insert into order_lines values
  (1, 5001, 'Cork stool', 4, 45), (2, 5001, 'Cork mat', 10, 6.5), (3, 5002, 'Silk shade', 2, 80),
  (4, 5003, 'Oak chair', 6, 99), (5, 5003, 'Writing desk', 1, 320);
analyze;
