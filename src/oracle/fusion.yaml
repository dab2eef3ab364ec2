# Oracle Fusion's words and addresses. A workspace's oracle.yaml adds to each list, and to the widget families' selectors.

# CSS selectors.
sign_in_fields: ["input[type=password]", "input[name=userid]", "input[name=username]", "input[name=pswd]"]

# Words.
expand: [expand]
collapse: [collapse]
sign_in_words: [sign in, sign on, log in, login, log on]
sign_out_words: [sign out, sign off, log out, logout, log off]

# Addresses.
sign_in_paths: [/ui/v1/signin, /oam/server/obrareq.cgi, /adfAuthentication]
sign_in_hosts: ["*.identity.oraclecloud.com", login.microsoftonline.com]
