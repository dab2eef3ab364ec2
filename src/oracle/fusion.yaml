# What is particular to Oracle Fusion's pages. A workspace's oracle.yaml has the same keys, and adds to each list.

# CSS selectors.
disabled: [.p_AFDisabled, .oj-disabled]
errors: [.oj-form-control-message-error, .AFErrorText, .af_messages_error, .p_AFError]
# These carry confirmations too, so each one's severity is read.
messages: ["[id$=msgDlg]", .oj-message-summary, .AFNoteWindow]
options: [.oj-listbox-result-label, .oj-listbox-results li, .oj-combobox-results li, .af_autoSuggest li, .af_autoSuggest tr]
busy: [.AFBlockingGlassPane]
sign_in_fields: ["input[type=password]", "input[name=userid]", "input[name=username]", "input[name=pswd]"]

# Words.
expand: [expand]
collapse: [collapse]
sign_in_words: [sign in, sign on, log in, login, log on]
sign_out_words: [sign out, sign off, log out, logout, log off]

# Addresses.
sign_in_paths: [/ui/v1/signin, /oam/server/obrareq.cgi, /adfAuthentication]
sign_in_hosts: ["*.identity.oraclecloud.com", login.microsoftonline.com]
