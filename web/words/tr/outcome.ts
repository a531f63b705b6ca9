// The verdict's line, and what it leaves unchecked.
export const outcome = {
  'outcome.clean':
    '{accessors} accessor’ın yerleşiminde ve değerlerinde hata bulunmadı. Biçim, sarım yönü ve ters UV denetlenmez. Başka yerde doğru görünüyorsa yaygın loader hatalarını deneyin.',
  'outcome.empty': 'Hata bulunmadı, ama bu dosyada değerlendirilecek geometri yok.',
  'outcome.unknown': 'Tamamı denetlenemedi. {reason}',
  'outcome.perhaps': 'Belki: {cause}',
  'outcome.others': '{lead} {others} neden daha var.',
  'outcome.sender': 'Gönderenin tüm dosya için vardığı sonuç: {verdict}',
  'outcome.senderClean':
    'Yerleşiminde ve değerlerinde hata bulunmadı. Burada yalnızca bir kesit var; bu yüzden doğrulanamıyor.',

  'UNCHECKED.extension': 'Burada çözülmeyen {name} uzantısını gerektiriyor.',
  'UNCHECKED.excerpt': 'Bu bir kesit; dosyanın geri kalanı burada yok.',
  'UNCHECKED.shape': 'Biçimin amaçlanan biçim olup olmadığı: sarım yönü, normallerin yönü ve skin.',
  'UNCHECKED.meaning':
    'Hiçbir denetimin göremeyeceği şeyler: yazanın ters çevirdiği V, yanlış eksenler ya da birimler gibi.',
  'UNCHECKED.rest': 'Görseller, kameralar, materyalin çoğu, node ve sahne kurallarının çoğu.',
} as const;
