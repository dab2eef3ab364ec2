# Every scenario sees these values, because .env has COMMON_PROFILE=common.
office_supplier: Balance Office Supply
dock: North Gate
