// The verdict's line, and what it leaves unchecked.
export const outcome = {
  'outcome.clean':
    '{accessors} accessor’da ve oluşturdukları biçimde hata bulunmadı. Ters UV’leri, eksenleri ya da birimleri hiçbir denetim göremez. Başka yerde doğru görünüyorsa yaygın loader hatalarını deneyin.',
  'outcome.noted':
    '{accessors} accessor’da hata bulunmadı; ama ters UV’leri, eksenleri ya da birimleri hiçbir denetim göremez. Not: {note}',
  'outcome.empty': 'Hata bulunmadı, ama bu dosyada değerlendirilecek geometri yok.',
  'outcome.unknown': 'Tamamı denetlenemedi. {reason}',
  'outcome.perhaps': 'Belki: {cause}',
  'outcome.others': '{lead} {others} neden daha var.',
  'outcome.sender': 'Gönderenin tüm dosya için vardığı sonuç: {verdict}',
  'outcome.senderClean':
    'Yerleşiminde ve değerlerinde hata bulunmadı. Burada yalnızca bir alıntı var; bu yüzden doğrulanamıyor.',

  'UNCHECKED.extension': 'Burada çözülmeyen {name} uzantısını gerektiriyor.',
  'UNCHECKED.excerpt': 'Bu bir alıntı; dosyanın geri kalanı burada yok.',
  'UNCHECKED.draft':
    'glTF’nin veya GLB’nin daha yeni bir sürümünü kullanıyor; bu yüzden 2.0 kurallarıyla teşhis edilmiyor ve onarılmıyor.',
  'UNCHECKED.rest': 'Görseller, kameralar, materyalin çoğu ve durağan duruş dışındaki duruşlarda biçim.',
  'UNCHECKED.meaning':
    'Hiçbir denetimin göremeyeceği şeyler: yazanın ters çevirdiği V, yanlış eksenler ya da birimler gibi.',
} as const;
