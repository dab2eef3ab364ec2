# Oracle Fusion's words and addresses. A workspace's oracle.yaml adds to each list, and to the widget families' selectors.

# Words.
expand: [expand]
collapse: [collapse]
sign_in_words:
  [sign in, sign-in, sign on, sign-on, log in, login, log on, logon, se connecter, connexion, "s'identifier", anmelden, anmeldung,
   einloggen, iniciar sesión, acceder, entrar, iniciar sessão, accedi, inloggen, aanmelden, ログイン, サインイン, 登录, 登入]
sign_out_words:
  [sign out, sign off, log out, logout, log off, se déconnecter, déconnexion, abmelden, cerrar sesión, terminar sessão, disconnetti,
   uitloggen, afmelden, ログアウト, サインアウト, 退出登录, 登出]

# Addresses.
sign_in_paths: [/ui/v1/signin, /oam/server/obrareq.cgi, /adfAuthentication]
sign_in_hosts: ["*.identity.oraclecloud.com", login.microsoftonline.com]
