title = 渡し舟
